version: 2
description: A small decoder on DINOv2's frozen features, which learns new objects in minutes

net:
  backbone: {block: timm, name: vit_small_patch14_dinov2.lvd142m, taps: [2, 5, 8], freeze: true}
  tokens:   {block: concat, from: ["backbone[0]", "backbone[1]", "backbone[2]"], width: 64, kernel: 1}
  context:  {block: conv, width: 32}
  # The bands themselves give the edges, and tell water from land better than a photo's features.
  bands:    {block: conv, from: image, width: 16, stride: 2}
  spectrum: {block: conv, kernel: 1}
  texture:  {block: conv, width: 32, stride: 2}
  mixed:    {block: concat, from: [texture, context]}
  narrow:   {block: conv, width: 16}
  fine:     {block: concat, from: [spectrum, narrow], kernel: 1}

outputs:
  saliency: {from: [fine, context], loss: [bce, {block: iou, pooled: true}], decay: 0.3}

input: {size: 224, tile: objects}

train:
  epochs: 240
  windows: 64
  views: 20
  optimizer: adamw
  lr: 5e-3
  weight_decay: 0.05
  schedule: {kind: cosine, warmup: 0.02}
  average: 0.98
  augment: {scale: [0.85, 1.2], rotate: 0.7, colour: 0.2}
  validate_every: 20
  monitor: pooled_iou
  callbacks: [{name: early_stopping, patience: 4}]

variants:
  # A sensor's calibrated values say what the ground is, so their brightness must not be varied.
  multiband: {train.augment.colour: 0}
