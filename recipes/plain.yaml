version: 2
description: A plain decoder on MobileNetV3, with a variant that adds each block of the papers

net:
  backbone: {block: timm, name: mobilenetv3_large_100.ra_in1k}
  pooled:   {block: scaap, from: "backbone[:-1]"}
  narrow:   {block: conv, from: "backbone[1:]", width: 32, kernel: 1}
  treated:  {block: skip}
  prior:    {block: semantic_map}
  decoded:  {block: top_down, from: treated}
  merged:   {block: skip}

outputs:
  saliency: {from: "merged[0]", loss: [bce, iou]}

input: {size: 224}

train:
  epochs: 10
  optimizer: adamw
  lr: 3e-3
  backbone_lr: 6e-4
  weight_decay: 0.05
  schedule: {kind: cosine, warmup: 0.05}
  validate_every: 10

variants:
  scaap: {net.narrow: {block: concat, from: ["backbone[1:]", pooled], width: 32, kernel: 1}}
  lam: {net.treated: {block: lam}}
  eem: {net.treated: {block: eem}}
  sag: {net.merged: {block: sag}}
  eaffm: {net.merged: {block: eaffm, from: ["narrow[0]", "decoded[0]"]}}
  sdem: {net.treated: {block: sdem}}
  spfm: {net.decoded: {block: top_down, from: [treated, prior], refine: {block: spfm}}}
