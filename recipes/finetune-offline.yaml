version: 2
description: What finetune trains from the bundled model's weights when DINOv2's cannot be had
extends: lite

outputs:
  saliency: {loss: [bce, {block: iou, pooled: true}]}

input: {size: 224, tile: objects}

train:
  epochs: 120
  windows: 64
  batch: 8
  average: 0.98
  augment: {scale: [0.85, 1.2], crop: 1, rotate: 0.7, mosaic: 0, colour: 0.2}
  validate_every: 10
  monitor: pooled_iou
  callbacks: [{name: early_stopping, patience: 4}]
