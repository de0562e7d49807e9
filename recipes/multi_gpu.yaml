# accelerate launch --config_file recipes/multi_gpu.yaml --num_processes N run_massive.py
# One process for each of N GPUs. The scripts ignore mixed_precision; use --bf16 or --fp16.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
gpu_ids: all
mixed_precision: "no"
use_cpu: false
