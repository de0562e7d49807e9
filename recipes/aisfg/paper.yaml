# Yan et al. (2022). A batch is 16 queries, and training stops early on the target's validation rows.
model_name_or_path: facebook/bart-base
decoding: free
template: paper

num_train_epochs: 20
per_device_train_batch_size: 16
learning_rate: 2.0e-5
lr_scheduler_type: constant
generation_num_beams: 2

per_device_eval_batch_size: 32
logging_steps: 100
# The paper does not specify an evaluation interval.
eval_strategy: steps
eval_steps: 1000
save_steps: 1000
save_total_limit: 1
early_stopping_patience: 5
load_best_model_at_end: true
metric_for_best_model: f1
