version: 2
description: IEAM-Net on VGG-16, with its adaptive and max-pool paths

net:
  backbone: {block: timm, name: vgg16.tv_in1k, levels: 5}
  deep:     {block: extra_stage}
  pooled:   {block: scaap, from: "deep[:-1]", rounds: 2}
  adaptive: {block: top_down, convs: 3}
  maxed:    {block: max_pool, from: "deep[1:]"}
  lam:      {block: lam, repeats: 3}
  eem:      {block: eem}
  maximal:  {block: top_down, convs: 3}
  fused:    {block: eaffm, from: [maximal, adaptive]}
  sag_f:    {block: sag, from: fused}
  sag_a:    {block: sag, from: adaptive}
  sag_m:    {block: sag, from: maximal}

outputs:
  fused:    {from: [sag_f, fused], loss: bce, decay: 0.5}
  adaptive: {from: [sag_a, adaptive], loss: bce, decay: 0.5}
  maximal:  {from: [sag_m, maximal], loss: bce, decay: 0.5}
  edge:     {from: eem, loss: bce, target: edge, decay: 0.5}

input: {size: 256}

# The paper's epoch holds all eight flips and turns of an image, so its 100 are 800 of ours.
# Unlike the paper, this holds out a tenth of the images; `validation: false` trains on them all.
train:
  epochs: 800
  batch: 8
  optimizer: adam
  lr: 1e-4
  schedule: {kind: cosine, warmup: 0.05}
  validate_every: 8

# Tables 4 to 7.
variants:
  no-saem: {net.maximal.from: maxed, outputs.edge: null}
  no-sag:
    outputs.fused.from: fused
    outputs.adaptive.from: adaptive
    outputs.maximal.from: maximal
  no-ap: {outputs.fused: null, outputs.adaptive: null}
  no-mp:
    net.pooled.from: backbone
    outputs: {adaptive: {from: [sag_a, adaptive], loss: bce, decay: 0.5}}
  baseline:
    net.adaptive.from: "deep[1:]"
    outputs: {saliency: {from: adaptive, loss: bce, decay: 0.5}}
  ffm: {net.fused: {block: concat, width: 32}}
  single-supervision: {outputs: {fused: {from: sag_f, loss: bce}}}
  resnet50: {net.backbone.name: resnet50.a1_in1k}
  efficientnet-b0: {net.backbone.name: efficientnet_b0.ra_in1k}
