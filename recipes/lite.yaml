version: 2
description: MobileNetV3, two transformer layers and a narrow decoder

net:
  backbone: {block: timm, name: mobilenetv3_large_100.ra_in1k}
  context:  {block: transformer, from: "backbone[-1]", width: 192, repeats: 2}
  wide:     {block: concat, from: ["backbone[-2]", context], width: 128, kernel: 1}
  narrow:   {block: conv, width: 64}
  coarse:   {block: concat, from: ["backbone[-3]", narrow], width: 48}
  middle:   {block: concat, from: ["backbone[1]", coarse], width: 32}
  fine:     {block: concat, from: ["backbone[0]", middle], width: 16}

outputs:
  saliency: {from: [fine, coarse], loss: [bce, iou], decay: 0.5}

input: {size: 448}

train:
  epochs: 30
  batch: 16
  optimizer: adamw
  lr: 2e-3
  backbone_lr: 1e-3
  weight_decay: 0.05
  schedule: {kind: cosine, warmup: 0.05}
  clip_norm: 2
  average: 0.995
  augment: {scale: [0.75, 1.33], crop: 0.9, rotate: 0.3, mosaic: 0.15, colour: 0.25}
  distil: {from: wide}
  validate_every: 5
