# A T5 encoder with cached queries and a semi-Markov CRF. docs/new-domain.md explains these choices.
model_name_or_path: google/flan-t5-base
decoding: constrained
template: default

source_steps: 300
practice_share: 0.5
example_steps: 40
# Adaptation runs for adaptation_steps or num_train_epochs, whichever is longer.
adaptation_steps: 90
num_train_epochs: 2
# At the full learning rate, the model overfits to the target rows and forgets the source domains.
adaptation_rate: 0.3
swap_share: 0.5
punctuation_share: 0.1

frozen_layers: 4
per_device_train_batch_size: 8
learning_rate: 3.0e-4
head_learning_rate: 1.0e-3
warmup_steps: 0.1
adam_beta2: 0.98

per_device_eval_batch_size: 128
logging_steps: 50
save_steps: 100
save_total_limit: 1
metric_for_best_model: f1
