# A multilingual encoder with a word-aligned decoder. docs/new-language.md explains these choices.
model_name_or_path: sentence-transformers/LaBSE
decoding: constrained
template: default
label_map: hierarchical
task_order: intent_first
shuffle_segments: false
noise: 1.0
punctuation_share: 0.1

frozen_layers: 4
dropout: 0.1
# Training ends at max_steps or num_train_epochs, whichever is first.
max_steps: 1400
num_train_epochs: 50
per_device_train_batch_size: 48
learning_rate: 1.0e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.06
weight_decay: 0.01
adam_beta2: 0.98

per_device_eval_batch_size: 2048
logging_steps: 100
save_steps: 400
save_total_limit: 1
metric_for_best_model: exact_match
