version: 2
description: ASPP on the coarsest level, joined with a fine one as in DeepLabv3+

net:
  backbone: {block: timm, name: resnet18.a1_in1k}
  context:  {block: aspp, from: "backbone[-1]"}
  joined:   {block: concat, from: ["backbone[1]", context], width: 64}

outputs:
  saliency: {from: joined, loss: [bce, tversky]}

train: {epochs: 24, optimizer: adamw, lr: 1e-3}
