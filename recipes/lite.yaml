version: 1
description: A fast hybrid of blocks from both papers on MobileNetV3

net:
  backbone: {block: timm, name: mobilenetv3_large_100.ra_in1k}
  narrow:   {block: conv, from: "backbone[2:]", width: 48, kernel: 1}
  prior:    {block: semantic_map}
  context:  {block: top_down, from: [narrow, prior], refine: {block: spfm}}
  lam:      {block: lam, from: "context[0]"}
  middle:   {block: concat, from: ["backbone[1]", lam], width: 32}
  fine:     {block: concat, from: ["backbone[0]", middle], width: 16}

outputs:
  saliency: {from: [fine, lam], loss: [bce, iou], decay: 0.5}

input: {size: 352}

train:
  epochs: 80
  batch: 8
  optimizer: adamw
  lr: 3e-3
  backbone_lr: 6e-4
  weight_decay: 0.05
  schedule: {kind: cosine, warmup: 0.05}
  average: 0.998
  augment: {scale: [0.8, 1.25], crop: 0.9, colour: 0.15}
  validate_every: 4
