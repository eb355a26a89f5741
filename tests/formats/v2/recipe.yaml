version: 2
net:
  narrow: {block: conv, width: 4}
  gated:  {block: cbam, kernel: 3}
outputs:
  saliency: {from: gated, loss: [bce, iou]}
input: {size: 16, channels: 4}
train: {epochs: 4, max_steps: 3, batch: 2, lr: 0.1, average: 0.5}
