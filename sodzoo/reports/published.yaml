# Test scores as printed in the GSANet and IEAM-Net papers, and in the tables at
# github.com/MathLee/IPDiff and github.com/MathLee/FreMaNet.
EORSSD:
  IPDiff:   {s_measure: 0.9461, f_max: 0.9033, mae: 0.0044}
  FreMaNet: {s_measure: 0.9428, f_max: 0.8962, mae: 0.0048}
  GSANet:   {s_measure: 0.9391, f_max: 0.8937, mae: 0.0053}
  IEAM-Net: {s_measure: 0.9308, f_max: 0.8905, mae: 0.0071}
  CorrNet:  {s_measure: 0.9289, f_max: 0.8778, mae: 0.0083}
  SggNet:   {s_measure: 0.9278, f_max: 0.8871, mae: 0.0068}
  SeaNet:   {s_measure: 0.9208, f_max: 0.8649, mae: 0.0073}
