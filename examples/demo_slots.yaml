# A short run on the bundled practice domains, and then on the schema's examples. It needs no benchmark.
schema: examples/pizza.yaml
practice_share: 1
source_steps: 40
example_steps: 30
frozen_layers: 6
output_dir: runs/demo-slots
