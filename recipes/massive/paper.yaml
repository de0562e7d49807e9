# Wang et al. (2022), with the hyperparameters of FitzGerald et al. (2023).
model_name_or_path: google/mt5-base
decoding: free
template: paper
label_map: hierarchical
task_order: intent_first
shuffle_segments: false

num_train_epochs: 200
per_device_train_batch_size: 96
learning_rate: 5.0e-5
warmup_steps: 300
adam_beta1: 0.8
adam_beta2: 0.999
adam_epsilon: 1.0e-9
generation_num_beams: 3

per_device_eval_batch_size: 128
logging_steps: 100
eval_strategy: steps
eval_steps: 1200
save_steps: 1200
save_total_limit: 1
load_best_model_at_end: true
metric_for_best_model: exact_match
