version: 1
net:
  narrow: {block: conv, width: 4}
  gated:  {block: cbam, kernel: 3}
outputs:
  saliency: {from: gated, loss: [bce, iou]}
input: {size: 16}
train: {epochs: 4, batch: 2, lr: 0.1, average: 0.5}
