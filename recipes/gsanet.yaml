version: 2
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
# Unlike the paper, this holds out a tenth of the images; `validation: false` trains on them all.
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
