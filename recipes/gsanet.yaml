version: 1
description: GSANet (Li et al., 2024) as its authors released it

net:
  backbone: {block: uniformer, size: base}
  attended: {block: cbam, from: "backbone[-4:]", width: 32}
  fused:    {block: sdem}
  prior:    {block: semantic_map}
  decoded:  {block: top_down, from: [fused, prior], refine: {block: spfm}, align_corners: true}

outputs:
  saliency: {from: "decoded[0]", loss: [bce, iou], align_corners: true}

input: {size: 352}

# The paper's epoch holds all eight flips and turns of an image, so its 45 are 360 of ours.
train:
  epochs: 360
  batch: 8
  optimizer: adam
  lr: 1e-4
  schedule: {kind: step, every: 240, factor: 0.1}
  clip_value: 0.5
  validate_every: 8

# Table 3. The paper counts the gates of eq. 1 as part of SDEM.
variants:
  no-spfm:
    net.decoded: {block: top_down, from: fused, align_corners: true}
  no-sdem:
    net.attended: {block: conv, width: 32, kernel: 1}
    net.fused: {block: skip}
  baseline:
    net.attended: {block: conv, width: 32, kernel: 1}
    net.decoded: {block: top_down, from: attended, convs: 2, enlarge: transposed}
  # On a backbone whose weights timm serves, and a short schedule.
  dinov2:
    net.backbone: {block: timm, name: vit_small_patch14_dinov2.lvd142m, taps: [2, 4, 6, 8]}
    net.levels: {block: pyramid, after: backbone, width: 64}
    net.attended.from: levels
    input.size: 392
    train:
      epochs: 16
      batch: 16
      optimizer: adamw
      lr: 1e-3
      backbone_lr: 3e-5
      weight_decay: 0.05
      schedule: {kind: cosine, warmup: 0.1}
      clip_value: 0.5
      average: 0.995
      augment: {scale: [0.8, 1.25], crop: 0.9, colour: 0.15}
      validate_every: 8
