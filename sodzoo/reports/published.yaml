# Test scores as printed, each row with its source. docs/reports.md says which row was taken where
# the sources disagree. Costs are at each method's own input size, and the papers call MACs FLOPs.
EORSSD:
  RRWR:     {s_measure: 0.5994, f_max: 0.3993, f_mean: 0.3686, f_adaptive: 0.3344, e_max: 0.6894, e_mean: 0.5943, e_adaptive: 0.5639, mae: 0.1677, source: &ieam "table 2 of the IEAM-Net paper, and table 3 for its own costs"}
  HDCT:     {s_measure: 0.5978, f_max: 0.5407, f_mean: 0.4018, f_adaptive: 0.2658, e_max: 0.7861, e_mean: 0.6376, e_adaptive: 0.5192, mae: 0.1088, source: *ieam }
  SMD:      {s_measure: 0.7106, f_max: 0.5884, f_mean: 0.5475, f_adaptive: 0.4081, e_max: 0.7692, e_mean: 0.7286, e_adaptive: 0.6416, mae: 0.0771, source: *ieam }
  RCRR:     {s_measure: 0.6007, f_max: 0.3995, f_mean: 0.3685, f_adaptive: 0.3347, e_max: 0.6882, e_mean: 0.5946, e_adaptive: 0.5636, mae: 0.1644, source: *ieam }
  DSS:      {s_measure: 0.7868, f_max: 0.6849, f_mean: 0.5801, f_adaptive: 0.4597, e_max: 0.9186, e_mean: 0.7631, e_adaptive: 0.6933, mae: 0.0186, source: *ieam }
  RADF:     {s_measure: 0.8179, f_max: 0.7446, f_mean: 0.6582, f_adaptive: 0.4933, e_max: 0.9130, e_mean: 0.8567, e_adaptive: 0.7162, mae: 0.0168, source: *ieam }
  R3Net:    {s_measure: 0.8184, f_max: 0.7498, f_mean: 0.6312, f_adaptive: 0.4165, e_max: 0.9483, e_mean: 0.8294, e_adaptive: 0.6462, mae: 0.0171, source: *ieam }
  EGNet:    {s_measure: 0.8601, f_max: 0.7880, f_mean: 0.6967, f_adaptive: 0.5379, e_max: 0.9570, e_mean: 0.8775, e_adaptive: 0.7566, mae: 0.0120, source: *ieam }
  PoolNet:  {s_measure: 0.8207, f_max: 0.7545, f_mean: 0.6406, f_adaptive: 0.4613, e_max: 0.9292, e_mean: 0.8193, e_adaptive: 0.6836, mae: 0.0210, source: *ieam }
  GCPA:     {s_measure: 0.8869, f_max: 0.8347, f_mean: 0.7905, f_adaptive: 0.6721, e_max: 0.9524, e_mean: 0.9167, e_adaptive: 0.8647, mae: 0.0102, source: *ieam }
  ITSD:     {s_measure: 0.9050, f_max: 0.8523, f_mean: 0.8271, f_adaptive: 0.7421, e_max: 0.9556, e_mean: 0.9407, e_adaptive: 0.9103, mae: 0.0106, source: *ieam }
  MINet:    {s_measure: 0.9040, f_max: 0.8344, f_mean: 0.8174, f_adaptive: 0.7705, e_max: 0.9442, e_mean: 0.9346, e_adaptive: 0.9243, mae: 0.0093, source: *ieam }
  GateNet:  {s_measure: 0.9114, f_max: 0.8566, f_mean: 0.8224, f_adaptive: 0.7109, e_max: 0.9610, e_mean: 0.9385, e_adaptive: 0.8909, mae: 0.0095, source: *ieam }
  U2Net:    {s_measure: 0.9199, f_max: 0.8732, f_mean: 0.8329, f_adaptive: 0.7221, e_max: 0.9649, e_mean: 0.9373, e_adaptive: 0.8989, mae: 0.0076, source: *ieam }
  PAKRN:    {s_measure: 0.9192, f_max: 0.8639, f_mean: 0.8358, f_adaptive: 0.7993, e_max: 0.9616, e_mean: 0.9536, e_adaptive: 0.9416, mae: 0.0104, source: *ieam }
  SUCA:     {s_measure: 0.8988, f_max: 0.8229, f_mean: 0.7949, f_adaptive: 0.7260, e_max: 0.9520, e_mean: 0.9277, e_adaptive: 0.9082, mae: 0.0097, source: *ieam }
  CMC:      {s_measure: 0.5798, f_max: 0.3268, f_mean: 0.2692, f_adaptive: 0.2007, e_max: 0.6803, e_mean: 0.5894, e_adaptive: 0.4890, mae: 0.1057, source: *ieam }
  SMFF:     {s_measure: 0.5401, f_max: 0.5176, f_mean: 0.2992, f_adaptive: 0.2083, e_max: 0.7744, e_mean: 0.5197, e_adaptive: 0.5014, mae: 0.1434, source: *ieam }
  LVNet:    {s_measure: 0.8630, f_max: 0.7794, f_mean: 0.7328, f_adaptive: 0.6284, e_max: 0.9254, e_mean: 0.8801, e_adaptive: 0.8445, mae: 0.0146, source: *ieam }
  SAMNet:   {s_measure: 0.8622, f_max: 0.7813, f_mean: 0.7214, f_adaptive: 0.6114, e_max: 0.9421, e_mean: 0.8700, e_adaptive: 0.8284, mae: 0.0132, source: &gsanet "tables 1, 2 and 4 of the GSANet paper (Li et al., Entropy 2024), except GSANet's MACs, which are measured at 352×352"}
  HVPNet:   {s_measure: 0.8734, f_max: 0.8036, f_mean: 0.7377, f_adaptive: 0.6202, e_max: 0.9482, e_mean: 0.8721, e_adaptive: 0.8270, mae: 0.0110, source: *gsanet }
  DAFNet:   {s_measure: 0.9166, f_max: 0.8612, f_mean: 0.7842, f_adaptive: 0.6423, e_max: 0.9859, e_mean: 0.9290, e_adaptive: 0.8443, mae: 0.0060, source: *gsanet }
  HFANet:   {s_measure: 0.9380, f_max: 0.8876, f_mean: 0.8681, f_adaptive: 0.8365, e_max: 0.9740, e_mean: 0.9679, e_adaptive: 0.9644, mae: 0.0070, source: *gsanet }
  MSCNet:   {s_measure: 0.9071, f_max: 0.8539, f_mean: 0.8151, f_adaptive: 0.7553, e_max: 0.9689, e_mean: 0.9551, e_adaptive: 0.9329, mae: 0.0090, source: *gsanet }
  MJRBM:    {s_measure: 0.9197, f_max: 0.8656, f_mean: 0.8239, f_adaptive: 0.7066, e_max: 0.9646, e_mean: 0.9350, e_adaptive: 0.8897, mae: 0.0099, source: *gsanet }
  PAFR:     {s_measure: 0.8927, f_max: 0.8260, f_mean: 0.7961, f_adaptive: 0.7123, e_max: 0.9490, e_mean: 0.9210, e_adaptive: 0.8959, mae: 0.0119, source: *gsanet }
  CorrNet:  {s_measure: 0.9289, f_max: 0.8778, f_mean: 0.8620, f_adaptive: 0.8311, e_max: 0.9696, e_mean: 0.9646, e_adaptive: 0.9593, mae: 0.0083, mparams: 4.1, gmacs: 21.1, source: &corrnet "CorrNet's own results (Li et al., IEEE TGRS 2022), with costs from github.com/MathLee/IPDiff and github.com/MathLee/FreMaNet"}
  EMFINet:  {s_measure: 0.9284, f_max: 0.8735, f_mean: 0.8494, f_adaptive: 0.8049, e_max: 0.9665, e_mean: 0.9542, e_adaptive: 0.9482, mae: 0.0087, mparams: 95.086, gmacs: 176, source: *gsanet }
  MCCNet:   {s_measure: 0.9340, f_max: 0.8884, f_mean: 0.8656, f_adaptive: 0.8302, e_max: 0.9758, e_mean: 0.9676, e_adaptive: 0.9609, mae: 0.0073, mparams: 67.652, gmacs: 114, source: *gsanet }
  ACCoNet:  {s_measure: 0.9346, f_max: 0.8846, f_mean: 0.8628, f_adaptive: 0.8248, e_max: 0.9707, e_mean: 0.9622, e_adaptive: 0.9559, mae: 0.0081, mparams: 127, gmacs: 50.422, source: *gsanet }
  AESINet:  {s_measure: 0.9362, f_max: 0.8820, f_mean: 0.8507, f_adaptive: 0.7908, e_max: 0.9734, e_mean: 0.9618, e_adaptive: 0.9443, mae: 0.0072, source: *gsanet }
  ERPNet:   {s_measure: 0.9210, f_max: 0.8632, f_mean: 0.8304, f_adaptive: 0.7554, e_max: 0.9603, e_mean: 0.9401, e_adaptive: 0.9228, mae: 0.0089, mparams: 77.195, gmacs: 171, source: *gsanet }
  GeleNet:  {s_measure: 0.9373, f_max: 0.8910, f_mean: 0.8781, f_adaptive: 0.8648, e_max: 0.9810, e_mean: 0.9740, e_adaptive: 0.9728, mae: 0.0075, mparams: 25.453, gmacs: 6.43, source: *gsanet }
  ADSTNet:  {s_measure: 0.9311, f_max: 0.8804, f_mean: 0.8716, f_adaptive: 0.8532, e_max: 0.9769, e_mean: 0.9709, e_adaptive: 0.9681, mae: 0.0065, source: *gsanet }
  GSANet:   {s_measure: 0.9391, f_max: 0.8937, f_mean: 0.8790, f_adaptive: 0.8657, e_max: 0.9836, e_mean: 0.9784, e_adaptive: 0.9743, mae: 0.0053, mparams: 49.461, gmacs: 23.0, source: *gsanet }
  IEAM-Net: {s_measure: 0.9308, f_max: 0.8905, f_mean: 0.8473, f_adaptive: 0.8027, e_max: 0.9737, e_mean: 0.9625, e_adaptive: 0.9563, mae: 0.0071, mparams: 67.7, gmacs: 103.2, source: *ieam }
  SeaNet:   {s_measure: 0.9208, f_max: 0.8649, mae: 0.0073, mparams: 2.8, gmacs: 1.7, source: &others "the tables at github.com/MathLee/IPDiff and github.com/MathLee/FreMaNet"}
  SggNet:   {s_measure: 0.9278, f_max: 0.8871, mae: 0.0068, mparams: 2.7, gmacs: 1.4, source: *others }
  FreMaNet: {s_measure: 0.9428, f_max: 0.8962, mae: 0.0048, mparams: 4.9, gmacs: 4.5, source: *others }
  IPDiff:   {s_measure: 0.9461, f_max: 0.9033, mae: 0.0044, mparams: 82.6, gmacs: 70.4, source: *others }
ORSSD:
  RRWR:     {s_measure: 0.6835, f_max: 0.5590, f_mean: 0.5125, f_adaptive: 0.4874, e_max: 0.7649, e_mean: 0.7017, e_adaptive: 0.6949, mae: 0.1324, source: *ieam }
  HDCT:     {s_measure: 0.6197, f_max: 0.5257, f_mean: 0.4235, f_adaptive: 0.3722, e_max: 0.7719, e_mean: 0.6495, e_adaptive: 0.6291, mae: 0.1309, source: *ieam }
  SMD:      {s_measure: 0.7640, f_max: 0.6692, f_mean: 0.6214, f_adaptive: 0.5568, e_max: 0.8230, e_mean: 0.7745, e_adaptive: 0.7682, mae: 0.0715, source: *ieam }
  RCRR:     {s_measure: 0.6849, f_max: 0.5591, f_mean: 0.5126, f_adaptive: 0.4876, e_max: 0.7651, e_mean: 0.7021, e_adaptive: 0.6950, mae: 0.1277, source: *ieam }
  DSS:      {s_measure: 0.8262, f_max: 0.7467, f_mean: 0.6962, f_adaptive: 0.6206, e_max: 0.8860, e_mean: 0.8362, e_adaptive: 0.8085, mae: 0.0363, source: *ieam }
  RADF:     {s_measure: 0.8259, f_max: 0.7619, f_mean: 0.6856, f_adaptive: 0.5730, e_max: 0.9130, e_mean: 0.8298, e_adaptive: 0.7678, mae: 0.0382, source: *ieam }
  R3Net:    {s_measure: 0.8141, f_max: 0.7456, f_mean: 0.7386, f_adaptive: 0.7379, e_max: 0.8913, e_mean: 0.8681, e_adaptive: 0.8887, mae: 0.0399, source: *ieam }
  EGNet:    {s_measure: 0.8721, f_max: 0.8332, f_mean: 0.7500, f_adaptive: 0.6452, e_max: 0.9731, e_mean: 0.9013, e_adaptive: 0.8226, mae: 0.0216, source: *ieam }
  PoolNet:  {s_measure: 0.8403, f_max: 0.7706, f_mean: 0.6999, f_adaptive: 0.6166, e_max: 0.9343, e_mean: 0.8650, e_adaptive: 0.8124, mae: 0.0358, source: *ieam }
  GCPA:     {s_measure: 0.9026, f_max: 0.8687, f_mean: 0.8433, f_adaptive: 0.7861, e_max: 0.9509, e_mean: 0.9341, e_adaptive: 0.9205, mae: 0.0168, source: *ieam }
  ITSD:     {s_measure: 0.9050, f_max: 0.8735, f_mean: 0.8502, f_adaptive: 0.8068, e_max: 0.9601, e_mean: 0.9482, e_adaptive: 0.9335, mae: 0.0165, source: *ieam }
  MINet:    {s_measure: 0.9040, f_max: 0.8761, f_mean: 0.8574, f_adaptive: 0.8251, e_max: 0.9545, e_mean: 0.9454, e_adaptive: 0.9423, mae: 0.0144, source: *ieam }
  GateNet:  {s_measure: 0.9186, f_max: 0.8871, f_mean: 0.8679, f_adaptive: 0.8229, e_max: 0.9664, e_mean: 0.9538, e_adaptive: 0.9427, mae: 0.0137, source: *ieam }
  U2Net:    {s_measure: 0.9162, f_max: 0.8738, f_mean: 0.8492, f_adaptive: 0.8038, e_max: 0.9532, e_mean: 0.9387, e_adaptive: 0.9326, mae: 0.0166, source: *ieam }
  PAKRN:    {s_measure: 0.9239, f_max: 0.8890, f_mean: 0.8727, f_adaptive: 0.8548, e_max: 0.9680, e_mean: 0.9620, e_adaptive: 0.9579, mae: 0.0139, source: *ieam }
  SUCA:     {s_measure: 0.8989, f_max: 0.8484, f_mean: 0.8237, f_adaptive: 0.7748, e_max: 0.9584, e_mean: 0.9400, e_adaptive: 0.9194, mae: 0.0145, source: *ieam }
  CMC:      {s_measure: 0.6033, f_max: 0.3913, f_mean: 0.3454, f_adaptive: 0.3108, e_max: 0.7064, e_mean: 0.6417, e_adaptive: 0.5996, mae: 0.1267, source: *ieam }
  SMFF:     {s_measure: 0.5312, f_max: 0.4417, f_mean: 0.2684, f_adaptive: 0.2496, e_max: 0.7402, e_mean: 0.4920, e_adaptive: 0.5676, mae: 0.1854, source: *ieam }
  LVNet:    {s_measure: 0.8815, f_max: 0.8263, f_mean: 0.7995, f_adaptive: 0.7506, e_max: 0.9456, e_mean: 0.9259, e_adaptive: 0.9195, mae: 0.0207, source: *ieam }
  SAMNet:   {s_measure: 0.8761, f_max: 0.8137, f_mean: 0.7531, f_adaptive: 0.6843, e_max: 0.9478, e_mean: 0.8818, e_adaptive: 0.8656, mae: 0.0217, source: *gsanet }
  HVPNet:   {s_measure: 0.8610, f_max: 0.7938, f_mean: 0.7396, f_adaptive: 0.6726, e_max: 0.9320, e_mean: 0.8737, e_adaptive: 0.8471, mae: 0.0225, source: *gsanet }
  DAFNet:   {s_measure: 0.9191, f_max: 0.8928, f_mean: 0.8511, f_adaptive: 0.7876, e_max: 0.9771, e_mean: 0.9539, e_adaptive: 0.9360, mae: 0.0113, source: *gsanet }
  HFANet:   {s_measure: 0.9399, f_max: 0.9112, f_mean: 0.8981, f_adaptive: 0.8819, e_max: 0.9770, e_mean: 0.9712, e_adaptive: 0.9722, mae: 0.0092, source: *gsanet }
  MSCNet:   {s_measure: 0.9227, f_max: 0.8927, f_mean: 0.8676, f_adaptive: 0.8350, e_max: 0.9754, e_mean: 0.9653, e_adaptive: 0.9584, mae: 0.0129, source: *gsanet }
  MJRBM:    {s_measure: 0.9204, f_max: 0.8842, f_mean: 0.8566, f_adaptive: 0.8022, e_max: 0.9623, e_mean: 0.9415, e_adaptive: 0.9328, mae: 0.0163, source: *gsanet }
  PAFR:     {s_measure: 0.8938, f_max: 0.8438, f_mean: 0.8275, f_adaptive: 0.8025, e_max: 0.9467, e_mean: 0.9268, e_adaptive: 0.9315, mae: 0.0211, source: *gsanet }
  CorrNet:  {s_measure: 0.9380, f_max: 0.9129, f_mean: 0.9002, f_adaptive: 0.8875, e_max: 0.9790, e_mean: 0.9746, e_adaptive: 0.9721, mae: 0.0098, mparams: 4.1, gmacs: 21.1, source: *corrnet }
  EMFINet:  {s_measure: 0.9380, f_max: 0.9019, f_mean: 0.8873, f_adaptive: 0.8664, e_max: 0.9733, e_mean: 0.9657, e_adaptive: 0.9637, mae: 0.0113, mparams: 95.086, gmacs: 176, source: *gsanet }
  MCCNet:   {s_measure: 0.9445, f_max: 0.9177, f_mean: 0.9045, f_adaptive: 0.8925, e_max: 0.9805, e_mean: 0.9740, e_adaptive: 0.9733, mae: 0.0091, mparams: 67.652, gmacs: 114, source: *gsanet }
  ACCoNet:  {s_measure: 0.9418, f_max: 0.9112, f_mean: 0.8847, f_adaptive: 0.8614, e_max: 0.9754, e_mean: 0.9684, e_adaptive: 0.9694, mae: 0.0095, mparams: 127, gmacs: 50.422, source: *gsanet }
  AESINet:  {s_measure: 0.9427, f_max: 0.9166, f_mean: 0.8975, f_adaptive: 0.8667, e_max: 0.9817, e_mean: 0.9736, e_adaptive: 0.9704, mae: 0.0090, source: *gsanet }
  ERPNet:   {s_measure: 0.9254, f_max: 0.8974, f_mean: 0.8745, f_adaptive: 0.8356, e_max: 0.9710, e_mean: 0.8566, e_adaptive: 0.9520, mae: 0.0135, mparams: 77.195, gmacs: 171, source: *gsanet }
  GeleNet:  {s_measure: 0.9451, f_max: 0.9239, f_mean: 0.9123, f_adaptive: 0.9044, e_max: 0.9859, e_mean: 0.9799, e_adaptive: 0.9816, mae: 0.0092, mparams: 25.453, gmacs: 6.43, source: *gsanet }
  ADSTNet:  {s_measure: 0.9379, f_max: 0.9124, f_mean: 0.9042, f_adaptive: 0.8979, e_max: 0.9807, e_mean: 0.9740, e_adaptive: 0.9785, mae: 0.0086, source: *gsanet }
  GSANet:   {s_measure: 0.9491, f_max: 0.9253, f_mean: 0.9095, f_adaptive: 0.8994, e_max: 0.9864, e_mean: 0.9815, e_adaptive: 0.9807, mae: 0.0070, mparams: 49.461, gmacs: 23.0, source: *gsanet }
  IEAM-Net: {s_measure: 0.9421, f_max: 0.9135, f_mean: 0.8856, f_adaptive: 0.8947, e_max: 0.9783, e_mean: 0.9742, e_adaptive: 0.9663, mae: 0.0098, mparams: 67.7, gmacs: 103.2, source: *ieam }
