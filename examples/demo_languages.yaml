# A small encoder and 60 English rows.
model_name_or_path: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
train_file: examples/assistant.csv
per_device_train_batch_size: 16
output_dir: runs/demo-languages
