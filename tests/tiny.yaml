net:
  backbone: {block: tiny}
  narrow:   {block: conv, width: 8, kernel: 1}
  decoded:  {block: top_down}
outputs:
  saliency: {from: "decoded[0]", loss: [bce, iou]}
input: {size: 32}
train:
  epochs: 3
  batch: 4
  lr: 1e-2
  average: 0.9
  augment: {scale: [0.8, 1.2], crop: 0.9, colour: 0.1}
variants:
  wide: {net.narrow.width: 16}
