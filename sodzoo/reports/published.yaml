# Test scores as printed in the GSANet and IEAM-Net papers, and in the tables at
# github.com/MathLee/IPDiff and github.com/MathLee/FreMaNet. GSANet's cost is at its working size of
# 352; its paper gives 11.4 at 256.
EORSSD:
  IPDiff:   {s_measure: 0.9461, f_max: 0.9033, mae: 0.0044, gmacs: 70.4}
  FreMaNet: {s_measure: 0.9428, f_max: 0.8962, mae: 0.0048, gmacs: 4.5}
  GSANet:   {s_measure: 0.9391, f_max: 0.8937, mae: 0.0053, gmacs: 23.0}
  IEAM-Net: {s_measure: 0.9308, f_max: 0.8905, mae: 0.0071, gmacs: 103.2}
  CorrNet:  {s_measure: 0.9289, f_max: 0.8778, mae: 0.0083, gmacs: 21.1}
  SggNet:   {s_measure: 0.9278, f_max: 0.8871, mae: 0.0068, gmacs: 1.4}
  SeaNet:   {s_measure: 0.9208, f_max: 0.8649, mae: 0.0073, gmacs: 1.7}
