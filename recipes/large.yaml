version: 2
description: DINOv2-small for what things are, and the start of ResNet-18 for where they end

net:
  backbone: {block: timm, name: vit_small_patch14_dinov2.lvd142m, taps: [5, 8, 11], drop_path: 0.1}
  detail:   {block: timm, name: resnet18.a1_in1k, taps: [0, 1, 2]}
  tokens:   {block: concat, from: ["backbone[0]", "backbone[1]", "backbone[2]"], width: 128, kernel: 1}
  coarse:   {block: concat, from: ["detail[2]", tokens], width: 96}
  middle:   {block: concat, from: ["detail[1]", coarse], width: 64}
  mixed:    {block: conv, width: 32}
  fine:     {block: concat, from: ["detail[0]", mixed], width: 32}

outputs:
  saliency: {from: [fine, coarse, tokens], loss: [bce, iou], decay: 0.5}

input: {size: 448}

train:
  epochs: 60
  batch: 16
  optimizer: adamw
  lr: 2e-3
  backbone_lr: 4e-5
  weight_decay: 0.05
  schedule: {kind: cosine, warmup: 0.1}
  clip_norm: 1
  average: 0.995
  augment: {scale: [0.75, 1.33], crop: 0.9, rotate: 0.3, mosaic: 0.15, colour: 0.25}
  validate_every: 15
