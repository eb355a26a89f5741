<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="1,3,448,448" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="image">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="nodes.backbone.0.model.conv_stem.weight" type="Parameter" version="opset1">
			<data shape="16,3,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.conv_stem.weight">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="nodes.backbone.0.model.bn1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.bn1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="nodes.backbone.0.model.bn1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.bn1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="nodes.backbone.0.model.blocks.0.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="16,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.conv_dw.weight">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="nodes.backbone.0.model.blocks.0.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="nodes.backbone.0.model.blocks.0.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="nodes.backbone.0.model.blocks.0.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="16,16,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.conv_pw.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="nodes.backbone.0.model.blocks.0.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn2.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="nodes.backbone.0.model.blocks.0.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn2.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="nodes.backbone.0.model.blocks.1.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="64,16,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.conv_pw.weight">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="nodes.backbone.0.model.blocks.1.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="nodes.backbone.0.model.blocks.1.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="nodes.backbone.0.model.blocks.1.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="64,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.conv_dw.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="nodes.backbone.0.model.blocks.1.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn2.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="nodes.backbone.0.model.blocks.1.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn2.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="nodes.backbone.0.model.blocks.1.0.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="24,64,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.conv_pwl.weight">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="nodes.backbone.0.model.blocks.1.0.bn3.weight" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn3.weight">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="nodes.backbone.0.model.blocks.1.0.bn3.bias" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn3.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="nodes.backbone.0.model.blocks.1.1.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="72,24,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.conv_pw.weight">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="nodes.backbone.0.model.blocks.1.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn1.weight">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="nodes.backbone.0.model.blocks.1.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn1.bias">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="nodes.backbone.0.model.blocks.1.1.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="72,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.conv_dw.weight">
					<dim>72</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="nodes.backbone.0.model.blocks.1.1.bn2.weight" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn2.weight">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="nodes.backbone.0.model.blocks.1.1.bn2.bias" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn2.bias">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="nodes.backbone.0.model.blocks.1.1.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="24,72,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.conv_pwl.weight">
					<dim>24</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="nodes.backbone.0.model.blocks.1.1.bn3.weight" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn3.weight">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="nodes.backbone.0.model.blocks.1.1.bn3.bias" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn3.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="nodes.backbone.0.model.blocks.2.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="72,24,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.conv_pw.weight">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="nodes.backbone.0.model.blocks.2.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn1.weight">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="nodes.backbone.0.model.blocks.2.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn1.bias">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="nodes.backbone.0.model.blocks.2.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="72,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.conv_dw.weight">
					<dim>72</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="nodes.backbone.0.model.blocks.2.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn2.weight">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="nodes.backbone.0.model.blocks.2.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn2.bias">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="nodes.backbone.0.model.blocks.2.0.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="24,72,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.se.conv_reduce.weight">
					<dim>24</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="nodes.backbone.0.model.blocks.2.0.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.se.conv_reduce.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="nodes.backbone.0.model.blocks.2.0.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="72,24,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.se.conv_expand.weight">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="nodes.backbone.0.model.blocks.2.0.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.se.conv_expand.bias">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="nodes.backbone.0.model.blocks.2.0.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="40,72,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.conv_pwl.weight">
					<dim>40</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="nodes.backbone.0.model.blocks.2.0.bn3.weight" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn3.weight">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="nodes.backbone.0.model.blocks.2.0.bn3.bias" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn3.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="nodes.backbone.0.model.blocks.2.1.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="120,40,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.conv_pw.weight">
					<dim>120</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="nodes.backbone.0.model.blocks.2.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn1.weight">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="nodes.backbone.0.model.blocks.2.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn1.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="nodes.backbone.0.model.blocks.2.1.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="120,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.conv_dw.weight">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="nodes.backbone.0.model.blocks.2.1.bn2.weight" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn2.weight">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="nodes.backbone.0.model.blocks.2.1.bn2.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn2.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="nodes.backbone.0.model.blocks.2.1.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="32,120,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.se.conv_reduce.weight">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="nodes.backbone.0.model.blocks.2.1.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.se.conv_reduce.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="nodes.backbone.0.model.blocks.2.1.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="120,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.se.conv_expand.weight">
					<dim>120</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="nodes.backbone.0.model.blocks.2.1.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.se.conv_expand.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="nodes.backbone.0.model.blocks.2.1.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="40,120,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.conv_pwl.weight">
					<dim>40</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="nodes.backbone.0.model.blocks.2.1.bn3.weight" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn3.weight">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="nodes.backbone.0.model.blocks.2.1.bn3.bias" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn3.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="nodes.backbone.0.model.blocks.2.2.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="120,40,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.conv_pw.weight">
					<dim>120</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="nodes.backbone.0.model.blocks.2.2.bn1.weight" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn1.weight">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="nodes.backbone.0.model.blocks.2.2.bn1.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn1.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="nodes.backbone.0.model.blocks.2.2.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="120,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.conv_dw.weight">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="nodes.backbone.0.model.blocks.2.2.bn2.weight" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn2.weight">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="nodes.backbone.0.model.blocks.2.2.bn2.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn2.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="nodes.backbone.0.model.blocks.2.2.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="32,120,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.se.conv_reduce.weight">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="nodes.backbone.0.model.blocks.2.2.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.se.conv_reduce.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="nodes.backbone.0.model.blocks.2.2.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="120,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.se.conv_expand.weight">
					<dim>120</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="nodes.backbone.0.model.blocks.2.2.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.se.conv_expand.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="nodes.backbone.0.model.blocks.2.2.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="40,120,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.conv_pwl.weight">
					<dim>40</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="nodes.backbone.0.model.blocks.2.2.bn3.weight" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn3.weight">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="nodes.backbone.0.model.blocks.2.2.bn3.bias" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn3.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="nodes.backbone.0.model.blocks.3.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="240,40,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.conv_pw.weight">
					<dim>240</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="nodes.backbone.0.model.blocks.3.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn1.weight">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="nodes.backbone.0.model.blocks.3.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn1.bias">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="nodes.backbone.0.model.blocks.3.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="240,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.conv_dw.weight">
					<dim>240</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="nodes.backbone.0.model.blocks.3.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn2.weight">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="nodes.backbone.0.model.blocks.3.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn2.bias">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="nodes.backbone.0.model.blocks.3.0.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="80,240,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.conv_pwl.weight">
					<dim>80</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="nodes.backbone.0.model.blocks.3.0.bn3.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn3.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="nodes.backbone.0.model.blocks.3.0.bn3.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn3.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="nodes.backbone.0.model.blocks.3.1.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="200,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.conv_pw.weight">
					<dim>200</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="nodes.backbone.0.model.blocks.3.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn1.weight">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="nodes.backbone.0.model.blocks.3.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn1.bias">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="nodes.backbone.0.model.blocks.3.1.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="200,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.conv_dw.weight">
					<dim>200</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="nodes.backbone.0.model.blocks.3.1.bn2.weight" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn2.weight">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="nodes.backbone.0.model.blocks.3.1.bn2.bias" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn2.bias">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="nodes.backbone.0.model.blocks.3.1.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="80,200,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.conv_pwl.weight">
					<dim>80</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="nodes.backbone.0.model.blocks.3.1.bn3.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn3.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="nodes.backbone.0.model.blocks.3.1.bn3.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn3.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="nodes.backbone.0.model.blocks.3.2.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="184,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.conv_pw.weight">
					<dim>184</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="nodes.backbone.0.model.blocks.3.2.bn1.weight" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn1.weight">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="nodes.backbone.0.model.blocks.3.2.bn1.bias" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn1.bias">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="nodes.backbone.0.model.blocks.3.2.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="184,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.conv_dw.weight">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="nodes.backbone.0.model.blocks.3.2.bn2.weight" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn2.weight">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="nodes.backbone.0.model.blocks.3.2.bn2.bias" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn2.bias">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="nodes.backbone.0.model.blocks.3.2.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="80,184,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.conv_pwl.weight">
					<dim>80</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="nodes.backbone.0.model.blocks.3.2.bn3.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn3.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="nodes.backbone.0.model.blocks.3.2.bn3.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn3.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="nodes.backbone.0.model.blocks.3.3.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="184,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.conv_pw.weight">
					<dim>184</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="nodes.backbone.0.model.blocks.3.3.bn1.weight" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn1.weight">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="nodes.backbone.0.model.blocks.3.3.bn1.bias" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn1.bias">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="nodes.backbone.0.model.blocks.3.3.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="184,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.conv_dw.weight">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="nodes.backbone.0.model.blocks.3.3.bn2.weight" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn2.weight">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="nodes.backbone.0.model.blocks.3.3.bn2.bias" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn2.bias">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="nodes.backbone.0.model.blocks.3.3.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="80,184,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.conv_pwl.weight">
					<dim>80</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="nodes.backbone.0.model.blocks.3.3.bn3.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn3.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="nodes.backbone.0.model.blocks.3.3.bn3.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn3.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="nodes.backbone.0.model.blocks.4.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="480,80,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.conv_pw.weight">
					<dim>480</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="nodes.backbone.0.model.blocks.4.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn1.weight">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="nodes.backbone.0.model.blocks.4.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn1.bias">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="nodes.backbone.0.model.blocks.4.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="480,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.conv_dw.weight">
					<dim>480</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="nodes.backbone.0.model.blocks.4.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn2.weight">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="nodes.backbone.0.model.blocks.4.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn2.bias">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="nodes.backbone.0.model.blocks.4.0.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="120,480,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.se.conv_reduce.weight">
					<dim>120</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="nodes.backbone.0.model.blocks.4.0.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.se.conv_reduce.bias">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="nodes.backbone.0.model.blocks.4.0.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="480,120,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.se.conv_expand.weight">
					<dim>480</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="nodes.backbone.0.model.blocks.4.0.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.se.conv_expand.bias">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="nodes.backbone.0.model.blocks.4.0.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="112,480,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.conv_pwl.weight">
					<dim>112</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="nodes.backbone.0.model.blocks.4.0.bn3.weight" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn3.weight">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="nodes.backbone.0.model.blocks.4.0.bn3.bias" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn3.bias">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="nodes.backbone.0.model.blocks.4.1.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="672,112,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.conv_pw.weight">
					<dim>672</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="nodes.backbone.0.model.blocks.4.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn1.weight">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="nodes.backbone.0.model.blocks.4.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn1.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="nodes.backbone.0.model.blocks.4.1.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="672,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.conv_dw.weight">
					<dim>672</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="nodes.backbone.0.model.blocks.4.1.bn2.weight" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn2.weight">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="nodes.backbone.0.model.blocks.4.1.bn2.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn2.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="nodes.backbone.0.model.blocks.4.1.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="168,672,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.se.conv_reduce.weight">
					<dim>168</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="nodes.backbone.0.model.blocks.4.1.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="168" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.se.conv_reduce.bias">
					<dim>168</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="nodes.backbone.0.model.blocks.4.1.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="672,168,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.se.conv_expand.weight">
					<dim>672</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="nodes.backbone.0.model.blocks.4.1.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.se.conv_expand.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="nodes.backbone.0.model.blocks.4.1.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="112,672,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.conv_pwl.weight">
					<dim>112</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="nodes.backbone.0.model.blocks.4.1.bn3.weight" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn3.weight">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="nodes.backbone.0.model.blocks.4.1.bn3.bias" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn3.bias">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="nodes.backbone.0.model.blocks.5.0.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="672,112,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.conv_pw.weight">
					<dim>672</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="nodes.backbone.0.model.blocks.5.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn1.weight">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="nodes.backbone.0.model.blocks.5.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn1.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="nodes.backbone.0.model.blocks.5.0.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="672,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.conv_dw.weight">
					<dim>672</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="nodes.backbone.0.model.blocks.5.0.bn2.weight" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn2.weight">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="nodes.backbone.0.model.blocks.5.0.bn2.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn2.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="nodes.backbone.0.model.blocks.5.0.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="168,672,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.se.conv_reduce.weight">
					<dim>168</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="nodes.backbone.0.model.blocks.5.0.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="168" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.se.conv_reduce.bias">
					<dim>168</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="nodes.backbone.0.model.blocks.5.0.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="672,168,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.se.conv_expand.weight">
					<dim>672</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="nodes.backbone.0.model.blocks.5.0.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.se.conv_expand.bias">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="nodes.backbone.0.model.blocks.5.0.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="160,672,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.conv_pwl.weight">
					<dim>160</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="nodes.backbone.0.model.blocks.5.0.bn3.weight" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn3.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="nodes.backbone.0.model.blocks.5.0.bn3.bias" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn3.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="nodes.backbone.0.model.blocks.5.1.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="960,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.conv_pw.weight">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="nodes.backbone.0.model.blocks.5.1.bn1.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn1.weight">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="nodes.backbone.0.model.blocks.5.1.bn1.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn1.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="nodes.backbone.0.model.blocks.5.1.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="960,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.conv_dw.weight">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="nodes.backbone.0.model.blocks.5.1.bn2.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn2.weight">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="nodes.backbone.0.model.blocks.5.1.bn2.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn2.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="nodes.backbone.0.model.blocks.5.1.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="240,960,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.se.conv_reduce.weight">
					<dim>240</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="nodes.backbone.0.model.blocks.5.1.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.se.conv_reduce.bias">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="nodes.backbone.0.model.blocks.5.1.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="960,240,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.se.conv_expand.weight">
					<dim>960</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="nodes.backbone.0.model.blocks.5.1.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.se.conv_expand.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="nodes.backbone.0.model.blocks.5.1.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="160,960,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.conv_pwl.weight">
					<dim>160</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="nodes.backbone.0.model.blocks.5.1.bn3.weight" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn3.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="nodes.backbone.0.model.blocks.5.1.bn3.bias" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn3.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="nodes.backbone.0.model.blocks.5.2.conv_pw.weight" type="Parameter" version="opset1">
			<data shape="960,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.conv_pw.weight">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="nodes.backbone.0.model.blocks.5.2.bn1.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn1.weight">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="nodes.backbone.0.model.blocks.5.2.bn1.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn1.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="nodes.backbone.0.model.blocks.5.2.conv_dw.weight" type="Parameter" version="opset1">
			<data shape="960,1,5,5" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.conv_dw.weight">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="nodes.backbone.0.model.blocks.5.2.bn2.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn2.weight">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="nodes.backbone.0.model.blocks.5.2.bn2.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn2.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="nodes.backbone.0.model.blocks.5.2.se.conv_reduce.weight" type="Parameter" version="opset1">
			<data shape="240,960,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.se.conv_reduce.weight">
					<dim>240</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="nodes.backbone.0.model.blocks.5.2.se.conv_reduce.bias" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.se.conv_reduce.bias">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="nodes.backbone.0.model.blocks.5.2.se.conv_expand.weight" type="Parameter" version="opset1">
			<data shape="960,240,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.se.conv_expand.weight">
					<dim>960</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="nodes.backbone.0.model.blocks.5.2.se.conv_expand.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.se.conv_expand.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="nodes.backbone.0.model.blocks.5.2.conv_pwl.weight" type="Parameter" version="opset1">
			<data shape="160,960,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.conv_pwl.weight">
					<dim>160</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="nodes.backbone.0.model.blocks.5.2.bn3.weight" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn3.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="nodes.backbone.0.model.blocks.5.2.bn3.bias" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn3.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="nodes.backbone.0.model.blocks.6.0.conv.weight" type="Parameter" version="opset1">
			<data shape="960,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.6.0.conv.weight">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="nodes.backbone.0.model.blocks.6.0.bn1.weight" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.6.0.bn1.weight">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="nodes.backbone.0.model.blocks.6.0.bn1.bias" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.6.0.bn1.bias">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="nodes.context.0.project.0.weight" type="Parameter" version="opset1">
			<data shape="192,960,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.project.0.weight">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="nodes.context.0.project.1.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.project.1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="nodes.context.0.project.1.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.project.1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="nodes.context.0.layers.0.pos_embed.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.pos_embed.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="nodes.context.0.layers.0.pos_embed.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.pos_embed.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="nodes.context.0.layers.0.norm1.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="nodes.context.0.layers.0.norm1.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="nodes.context.0.layers.0.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="576,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.attn.qkv.weight">
					<dim>576</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="nodes.context.0.layers.0.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="nodes.context.0.layers.0.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="192,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.attn.proj.weight">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="nodes.context.0.layers.0.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="nodes.context.0.layers.0.norm2.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="nodes.context.0.layers.0.norm2.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="nodes.context.0.layers.0.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.mlp.fc1.weight">
					<dim>768</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="nodes.context.0.layers.0.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.mlp.fc1.bias">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="nodes.context.0.layers.0.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="192,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.mlp.fc2.weight">
					<dim>192</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="nodes.context.0.layers.0.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.0.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="nodes.context.0.layers.1.pos_embed.weight" type="Parameter" version="opset1">
			<data shape="192,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.pos_embed.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="nodes.context.0.layers.1.pos_embed.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.pos_embed.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="nodes.context.0.layers.1.norm1.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.norm1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="nodes.context.0.layers.1.norm1.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.norm1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="nodes.context.0.layers.1.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="576,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.attn.qkv.weight">
					<dim>576</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="nodes.context.0.layers.1.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="576" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.attn.qkv.bias">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="nodes.context.0.layers.1.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="192,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.attn.proj.weight">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="nodes.context.0.layers.1.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.attn.proj.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="nodes.context.0.layers.1.norm2.weight" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.norm2.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="nodes.context.0.layers.1.norm2.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.norm2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="nodes.context.0.layers.1.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.mlp.fc1.weight">
					<dim>768</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="nodes.context.0.layers.1.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.mlp.fc1.bias">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="nodes.context.0.layers.1.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="192,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.mlp.fc2.weight">
					<dim>192</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="nodes.context.0.layers.1.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.layers.1.mlp.fc2.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="nodes.wide.0.merge.0.weight" type="Parameter" version="opset1">
			<data shape="128,304,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.wide.0.merge.0.weight">
					<dim>128</dim>
					<dim>304</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="nodes.wide.0.merge.1.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.wide.0.merge.1.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="nodes.wide.0.merge.1.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.wide.0.merge.1.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="nodes.narrow.0.convs.0.0.weight" type="Parameter" version="opset1">
			<data shape="64,128,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.narrow.0.convs.0.0.weight">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="nodes.narrow.0.convs.0.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.narrow.0.convs.0.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="nodes.narrow.0.convs.0.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.narrow.0.convs.0.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="nodes.coarse.0.merge.0.weight" type="Parameter" version="opset1">
			<data shape="48,104,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.coarse.0.merge.0.weight">
					<dim>48</dim>
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="nodes.coarse.0.merge.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.coarse.0.merge.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="nodes.coarse.0.merge.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.coarse.0.merge.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="nodes.middle.0.merge.0.weight" type="Parameter" version="opset1">
			<data shape="32,72,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.middle.0.merge.0.weight">
					<dim>32</dim>
					<dim>72</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="nodes.middle.0.merge.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.middle.0.merge.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="nodes.middle.0.merge.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.middle.0.merge.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="nodes.fine.0.merge.0.weight" type="Parameter" version="opset1">
			<data shape="16,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.fine.0.merge.0.weight">
					<dim>16</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="nodes.fine.0.merge.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.fine.0.merge.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="nodes.fine.0.merge.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.fine.0.merge.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="heads.saliency.0.weight" type="Parameter" version="opset1">
			<data shape="1,16,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="heads.saliency.0.weight">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="heads.saliency.0.bias" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="heads.saliency.0.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="heads.saliency.1.weight" type="Parameter" version="opset1">
			<data shape="1,48,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="heads.saliency.1.weight">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="heads.saliency.1.bias" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="heads.saliency.1.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="nodes.backbone.0.model.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.bn1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="nodes.backbone.0.model.bn1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.bn1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="nodes.backbone.0.model.blocks.0.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="nodes.backbone.0.model.blocks.0.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="nodes.backbone.0.model.blocks.0.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn2.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="nodes.backbone.0.model.blocks.0.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.0.0.bn2.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="nodes.backbone.0.model.blocks.1.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="nodes.backbone.0.model.blocks.1.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="nodes.backbone.0.model.blocks.1.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn2.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="nodes.backbone.0.model.blocks.1.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn2.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="nodes.backbone.0.model.blocks.1.0.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn3.running_mean">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="nodes.backbone.0.model.blocks.1.0.bn3.running_var" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.0.bn3.running_var">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="nodes.backbone.0.model.blocks.1.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn1.running_mean">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="nodes.backbone.0.model.blocks.1.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn1.running_var">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="nodes.backbone.0.model.blocks.1.1.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn2.running_mean">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="nodes.backbone.0.model.blocks.1.1.bn2.running_var" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn2.running_var">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="nodes.backbone.0.model.blocks.1.1.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn3.running_mean">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="nodes.backbone.0.model.blocks.1.1.bn3.running_var" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.1.1.bn3.running_var">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="nodes.backbone.0.model.blocks.2.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn1.running_mean">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="nodes.backbone.0.model.blocks.2.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn1.running_var">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="nodes.backbone.0.model.blocks.2.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn2.running_mean">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="nodes.backbone.0.model.blocks.2.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn2.running_var">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="nodes.backbone.0.model.blocks.2.0.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn3.running_mean">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="nodes.backbone.0.model.blocks.2.0.bn3.running_var" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.0.bn3.running_var">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="nodes.backbone.0.model.blocks.2.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn1.running_mean">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="nodes.backbone.0.model.blocks.2.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn1.running_var">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="nodes.backbone.0.model.blocks.2.1.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn2.running_mean">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="nodes.backbone.0.model.blocks.2.1.bn2.running_var" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn2.running_var">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="nodes.backbone.0.model.blocks.2.1.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn3.running_mean">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="nodes.backbone.0.model.blocks.2.1.bn3.running_var" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.1.bn3.running_var">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="nodes.backbone.0.model.blocks.2.2.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn1.running_mean">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="nodes.backbone.0.model.blocks.2.2.bn1.running_var" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn1.running_var">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="nodes.backbone.0.model.blocks.2.2.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn2.running_mean">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="nodes.backbone.0.model.blocks.2.2.bn2.running_var" type="Parameter" version="opset1">
			<data shape="120" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn2.running_var">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="nodes.backbone.0.model.blocks.2.2.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn3.running_mean">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="nodes.backbone.0.model.blocks.2.2.bn3.running_var" type="Parameter" version="opset1">
			<data shape="40" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.2.2.bn3.running_var">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="nodes.backbone.0.model.blocks.3.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn1.running_mean">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="nodes.backbone.0.model.blocks.3.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn1.running_var">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="nodes.backbone.0.model.blocks.3.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn2.running_mean">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="nodes.backbone.0.model.blocks.3.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="240" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn2.running_var">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="nodes.backbone.0.model.blocks.3.0.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn3.running_mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="nodes.backbone.0.model.blocks.3.0.bn3.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.0.bn3.running_var">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="nodes.backbone.0.model.blocks.3.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn1.running_mean">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="nodes.backbone.0.model.blocks.3.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn1.running_var">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="nodes.backbone.0.model.blocks.3.1.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn2.running_mean">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="nodes.backbone.0.model.blocks.3.1.bn2.running_var" type="Parameter" version="opset1">
			<data shape="200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn2.running_var">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="nodes.backbone.0.model.blocks.3.1.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn3.running_mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="nodes.backbone.0.model.blocks.3.1.bn3.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.1.bn3.running_var">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="nodes.backbone.0.model.blocks.3.2.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn1.running_mean">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="nodes.backbone.0.model.blocks.3.2.bn1.running_var" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn1.running_var">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="nodes.backbone.0.model.blocks.3.2.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn2.running_mean">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="nodes.backbone.0.model.blocks.3.2.bn2.running_var" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn2.running_var">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="nodes.backbone.0.model.blocks.3.2.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn3.running_mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="nodes.backbone.0.model.blocks.3.2.bn3.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.2.bn3.running_var">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="nodes.backbone.0.model.blocks.3.3.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn1.running_mean">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="nodes.backbone.0.model.blocks.3.3.bn1.running_var" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn1.running_var">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="nodes.backbone.0.model.blocks.3.3.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn2.running_mean">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="nodes.backbone.0.model.blocks.3.3.bn2.running_var" type="Parameter" version="opset1">
			<data shape="184" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn2.running_var">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="nodes.backbone.0.model.blocks.3.3.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn3.running_mean">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="nodes.backbone.0.model.blocks.3.3.bn3.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.3.3.bn3.running_var">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="nodes.backbone.0.model.blocks.4.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn1.running_mean">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="nodes.backbone.0.model.blocks.4.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn1.running_var">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="nodes.backbone.0.model.blocks.4.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn2.running_mean">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="nodes.backbone.0.model.blocks.4.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="480" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn2.running_var">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="nodes.backbone.0.model.blocks.4.0.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn3.running_mean">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="nodes.backbone.0.model.blocks.4.0.bn3.running_var" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.0.bn3.running_var">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="nodes.backbone.0.model.blocks.4.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn1.running_mean">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="nodes.backbone.0.model.blocks.4.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn1.running_var">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="nodes.backbone.0.model.blocks.4.1.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn2.running_mean">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="nodes.backbone.0.model.blocks.4.1.bn2.running_var" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn2.running_var">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="nodes.backbone.0.model.blocks.4.1.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn3.running_mean">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="nodes.backbone.0.model.blocks.4.1.bn3.running_var" type="Parameter" version="opset1">
			<data shape="112" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.4.1.bn3.running_var">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="nodes.backbone.0.model.blocks.5.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn1.running_mean">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="nodes.backbone.0.model.blocks.5.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn1.running_var">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="nodes.backbone.0.model.blocks.5.0.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn2.running_mean">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="nodes.backbone.0.model.blocks.5.0.bn2.running_var" type="Parameter" version="opset1">
			<data shape="672" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn2.running_var">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="nodes.backbone.0.model.blocks.5.0.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn3.running_mean">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="nodes.backbone.0.model.blocks.5.0.bn3.running_var" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.0.bn3.running_var">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="nodes.backbone.0.model.blocks.5.1.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn1.running_mean">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="nodes.backbone.0.model.blocks.5.1.bn1.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn1.running_var">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="nodes.backbone.0.model.blocks.5.1.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn2.running_mean">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="nodes.backbone.0.model.blocks.5.1.bn2.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn2.running_var">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="nodes.backbone.0.model.blocks.5.1.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn3.running_mean">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="nodes.backbone.0.model.blocks.5.1.bn3.running_var" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.1.bn3.running_var">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="nodes.backbone.0.model.blocks.5.2.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn1.running_mean">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="nodes.backbone.0.model.blocks.5.2.bn1.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn1.running_var">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="nodes.backbone.0.model.blocks.5.2.bn2.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn2.running_mean">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="nodes.backbone.0.model.blocks.5.2.bn2.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn2.running_var">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="nodes.backbone.0.model.blocks.5.2.bn3.running_mean" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn3.running_mean">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="nodes.backbone.0.model.blocks.5.2.bn3.running_var" type="Parameter" version="opset1">
			<data shape="160" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.5.2.bn3.running_var">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="nodes.backbone.0.model.blocks.6.0.bn1.running_mean" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.6.0.bn1.running_mean">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="nodes.backbone.0.model.blocks.6.0.bn1.running_var" type="Parameter" version="opset1">
			<data shape="960" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.backbone.0.model.blocks.6.0.bn1.running_var">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="nodes.context.0.project.1.running_mean" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.project.1.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="nodes.context.0.project.1.running_var" type="Parameter" version="opset1">
			<data shape="192" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.context.0.project.1.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="nodes.wide.0.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.wide.0.merge.1.running_mean">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="nodes.wide.0.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.wide.0.merge.1.running_var">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="nodes.narrow.0.convs.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.narrow.0.convs.0.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="nodes.narrow.0.convs.0.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.narrow.0.convs.0.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="nodes.coarse.0.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.coarse.0.merge.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="nodes.coarse.0.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.coarse.0.merge.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="nodes.middle.0.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.middle.0.merge.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="nodes.middle.0.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.middle.0.merge.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="nodes.fine.0.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.fine.0.merge.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="nodes.fine.0.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="nodes.fine.0.merge.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_17670" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="0" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="sub/aten.sub.Tensor/Subtract" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="328,sub:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_329" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="12" size="12" />
			<output>
				<port id="0" precision="FP32" names="1,lifted_tensor_1:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="div/aten.div.Tensor/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="329,div:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="nodes.backbone.0.model.conv_stem.weight|conv2d/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="330,conv2d:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_17676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="ShapeOf_17679" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Broadcast_17678" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Concat_17680" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Reshape_17683" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Constant_18891" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Multiply_17685" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Add_17686" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_18892" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Add_17673" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Sqrt_17674" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Divide_17675" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Reshape_17681" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Multiply_17687" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Reshape_17682" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="batch_norm/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="331_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="hardswish_/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="331,input0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="conv2d_1/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="56" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_20004" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_20005" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_20006" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="351" name="Gather_20007" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="conv2d_1/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_394" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="conv2d_1/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="conv2d_1/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="conv2d_1/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="conv2d_1/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="conv2d_1/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="conv2d_1/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="nodes.backbone.0.model.blocks.0.0.conv_dw.weight|conv2d_1/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="333,conv2d_1:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_17693" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="ShapeOf_17696" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Broadcast_17695" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Concat_17697" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Reshape_17700" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Constant_18893" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Multiply_17702" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Add_17703" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_18894" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Add_17690" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Sqrt_17691" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Divide_17692" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Reshape_17698" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Multiply_17704" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Reshape_17699" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="batch_norm_1/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="334_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="relu_/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="334,input0_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="nodes.backbone.0.model.blocks.0.0.conv_pw.weight|conv2d_2/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="336,conv2d_2:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_17710" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="ShapeOf_17713" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Broadcast_17712" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Concat_17714" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Reshape_17717" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_18895" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Multiply_17719" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Add_17720" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Constant_18896" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Add_17707" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Sqrt_17708" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Divide_17709" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Reshape_17715" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Multiply_17721" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Reshape_17716" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="batch_norm_2/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="337,batch_norm_2:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="add/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="338,add:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="nodes.backbone.0.model.blocks.1.0.conv_pw.weight|conv2d_3/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="339,conv2d_3:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Constant_17727" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="ShapeOf_17730" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Broadcast_17729" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Concat_17731" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Reshape_17734" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_18897" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Multiply_17736" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Add_17737" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_18898" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Add_17724" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Sqrt_17725" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Divide_17726" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Reshape_17732" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Multiply_17738" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Reshape_17733" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="batch_norm_3/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="340_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="relu__1/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="340,input0_2">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="conv2d_4/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="88" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="ShapeOf_20022" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_20023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Constant_20024" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="419" name="Gather_20025" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="conv2d_4/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_572" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="conv2d_4/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="conv2d_4/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="conv2d_4/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="conv2d_4/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="conv2d_4/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="conv2d_4/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="nodes.backbone.0.model.blocks.1.0.conv_dw.weight|conv2d_4/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="342,conv2d_4:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_17744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="ShapeOf_17747" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Broadcast_17746" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Concat_17748" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Reshape_17751" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_18899" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Multiply_17753" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Add_17754" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_18900" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Add_17741" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Sqrt_17742" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Divide_17743" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Reshape_17749" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Multiply_17755" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Reshape_17750" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="batch_norm_4/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="relu__2/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="343,input0_3">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="nodes.backbone.0.model.blocks.1.0.conv_pwl.weight|conv2d_5/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,conv2d_5:0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_17761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="ShapeOf_17764" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Broadcast_17763" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Concat_17765" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Reshape_17768" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_18901" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Multiply_17770" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Add_17771" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_18902" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Add_17758" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Sqrt_17759" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Divide_17760" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Reshape_17766" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Multiply_17772" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Reshape_17767" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="batch_norm_5/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="346,batch_norm_5:0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="nodes.backbone.0.model.blocks.1.1.conv_pw.weight|conv2d_6/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="347,conv2d_6:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_17778" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="ShapeOf_17781" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Broadcast_17780" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Concat_17782" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Reshape_17785" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_18903" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Multiply_17787" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Add_17788" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_18904" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Add_17775" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Sqrt_17776" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Divide_17777" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_17783" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Multiply_17789" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Reshape_17784" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="batch_norm_6/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="348_1">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="relu__3/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="348,input0_4">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="conv2d_7/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="92" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="ShapeOf_20040" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_20041" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_20042" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="486" name="Gather_20043" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="conv2d_7/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_746" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="conv2d_7/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="conv2d_7/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="conv2d_7/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Constant_756" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="conv2d_7/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="conv2d_7/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="conv2d_7/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="nodes.backbone.0.model.blocks.1.1.conv_dw.weight|conv2d_7/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350,conv2d_7:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Constant_17795" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="ShapeOf_17798" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Broadcast_17797" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Concat_17799" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Reshape_17802" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_18905" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Multiply_17804" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Add_17805" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_18906" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Add_17792" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Sqrt_17793" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Divide_17794" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Reshape_17800" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Multiply_17806" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Reshape_17801" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="batch_norm_7/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351_1">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="relu__4/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="351,input0_5">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="nodes.backbone.0.model.blocks.1.1.conv_pwl.weight|conv2d_8/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="353,conv2d_8:0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_17812" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="ShapeOf_17815" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Broadcast_17814" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Concat_17816" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Reshape_17819" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_18907" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Multiply_17821" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Add_17822" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_18908" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Add_17809" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Sqrt_17810" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Divide_17811" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Reshape_17817" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Multiply_17823" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Reshape_17818" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="batch_norm_8/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354,batch_norm_8:0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="add_1/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="355,add_1:0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="nodes.backbone.0.model.blocks.2.0.conv_pw.weight|conv2d_9/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="356,conv2d_9:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Constant_17829" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="ShapeOf_17832" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Broadcast_17831" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Concat_17833" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Reshape_17836" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_18909" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Multiply_17838" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Add_17839" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Constant_18910" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Add_17826" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Sqrt_17827" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Divide_17828" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Reshape_17834" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Multiply_17840" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Reshape_17835" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="batch_norm_9/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357_1">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="relu__5/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="357,input0_6">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="conv2d_10/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="92" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="ShapeOf_20058" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_20059" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_20060" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="554" name="Gather_20061" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="conv2d_10/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_924" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="conv2d_10/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="conv2d_10/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="conv2d_10/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_934" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="conv2d_10/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="conv2d_10/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="conv2d_10/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="nodes.backbone.0.model.blocks.2.0.conv_dw.weight|conv2d_10/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="359,conv2d_10:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_17846" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="ShapeOf_17849" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Broadcast_17848" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Concat_17850" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Reshape_17853" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_18911" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Multiply_17855" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Add_17856" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_18912" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Add_17843" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Sqrt_17844" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Divide_17845" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Reshape_17851" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Multiply_17857" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Reshape_17852" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="batch_norm_10/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="360_1">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="relu__6/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="360,input0_7">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_1019" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="mean/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="362,mean:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="nodes.backbone.0.model.blocks.2.0.se.conv_reduce.weight|conv2d_11/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="conv2d_11/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="conv2d_11/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="conv2d_11/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="conv2d_11/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="conv2d_11/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="conv2d_11/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="363_1">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="relu__7/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="363,input0_8">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="nodes.backbone.0.model.blocks.2.0.se.conv_expand.weight|conv2d_12/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>72</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="conv2d_12/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="conv2d_12/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="conv2d_12/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="conv2d_12/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="conv2d_12/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>72</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="conv2d_12/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="365,conv2d_12:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="hardsigmoid/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="366,hardsigmoid:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="mul/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="367,mul:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="nodes.backbone.0.model.blocks.2.0.conv_pwl.weight|conv2d_13/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>72</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="368,conv2d_13:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_17863" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="ShapeOf_17866" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Broadcast_17865" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Concat_17867" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Reshape_17870" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_18913" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Multiply_17872" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Add_17873" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_18914" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Add_17860" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Sqrt_17861" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Divide_17862" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Reshape_17868" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Multiply_17874" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Reshape_17869" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="batch_norm_11/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="369,batch_norm_11:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="nodes.backbone.0.model.blocks.2.1.conv_pw.weight|conv2d_14/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="370,conv2d_14:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_17880" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="ShapeOf_17883" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Broadcast_17882" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Concat_17884" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Reshape_17887" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Constant_18915" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Multiply_17889" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Add_17890" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_18916" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Add_17877" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Sqrt_17878" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Divide_17879" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Reshape_17885" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Multiply_17891" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Reshape_17886" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="batch_norm_12/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="371_1">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="relu__8/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="371,input0_9">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="conv2d_15/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="ShapeOf_20080" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_20081" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_20082" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="640" name="Gather_20083" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="conv2d_15/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_1186" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="conv2d_15/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="conv2d_15/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="conv2d_15/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_1196" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="conv2d_15/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="conv2d_15/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="conv2d_15/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="nodes.backbone.0.model.blocks.2.1.conv_dw.weight|conv2d_15/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="373,conv2d_15:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_17897" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="ShapeOf_17900" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Broadcast_17899" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Concat_17901" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Reshape_17904" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_18917" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Multiply_17906" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Add_17907" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Constant_18918" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Add_17894" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Sqrt_17895" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Divide_17896" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Reshape_17902" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Multiply_17908" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Reshape_17903" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="batch_norm_13/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="374_1">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="relu__9/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="374,input0_10">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_1281" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="mean_1/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="376,mean_1:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="nodes.backbone.0.model.blocks.2.1.se.conv_reduce.weight|conv2d_16/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="conv2d_16/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="conv2d_16/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="conv2d_16/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="conv2d_16/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="conv2d_16/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="conv2d_16/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="relu__10/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="377,input0_11">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="nodes.backbone.0.model.blocks.2.1.se.conv_expand.weight|conv2d_17/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="conv2d_17/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="conv2d_17/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="conv2d_17/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="conv2d_17/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="conv2d_17/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="conv2d_17/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="379,conv2d_17:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="hardsigmoid_1/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="380,hardsigmoid_1:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="mul_1/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="381,mul_1:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="nodes.backbone.0.model.blocks.2.1.conv_pwl.weight|conv2d_18/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="382,conv2d_18:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Constant_17914" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="ShapeOf_17917" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Broadcast_17916" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Concat_17918" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Reshape_17921" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_18919" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Multiply_17923" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Add_17924" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Constant_18920" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Add_17911" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Sqrt_17912" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Divide_17913" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Reshape_17919" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Multiply_17925" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Reshape_17920" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="batch_norm_14/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="383,batch_norm_14:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="add_2/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="384,add_2:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="nodes.backbone.0.model.blocks.2.2.conv_pw.weight|conv2d_19/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="385,conv2d_19:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_17931" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="ShapeOf_17934" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Broadcast_17933" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Concat_17935" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Reshape_17938" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_18921" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Multiply_17940" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Add_17941" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Constant_18922" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Add_17928" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Sqrt_17929" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Divide_17930" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Reshape_17936" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Multiply_17942" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Reshape_17937" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="batch_norm_15/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="386_1">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="relu__11/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="386,input0_12">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="conv2d_20/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="120" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="ShapeOf_20102" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_20103" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_20104" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="727" name="Gather_20105" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="conv2d_20/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Constant_1452" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="conv2d_20/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="conv2d_20/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="conv2d_20/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_1462" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="conv2d_20/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="conv2d_20/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="conv2d_20/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="nodes.backbone.0.model.blocks.2.2.conv_dw.weight|conv2d_20/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="388,conv2d_20:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_17948" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="ShapeOf_17951" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Broadcast_17950" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Concat_17952" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Reshape_17955" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_18923" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Multiply_17957" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Add_17958" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_18924" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Add_17945" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Sqrt_17946" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Divide_17947" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Reshape_17953" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Multiply_17959" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Reshape_17954" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="batch_norm_16/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="389_1">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="relu__12/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="389,input0_13">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Constant_1547" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="mean_2/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="391,mean_2:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="nodes.backbone.0.model.blocks.2.2.se.conv_reduce.weight|conv2d_21/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="conv2d_21/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="conv2d_21/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="conv2d_21/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="conv2d_21/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="conv2d_21/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="conv2d_21/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="392_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="relu__13/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="392,input0_14">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="nodes.backbone.0.model.blocks.2.2.se.conv_expand.weight|conv2d_22/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="conv2d_22/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="conv2d_22/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="conv2d_22/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="conv2d_22/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="conv2d_22/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="conv2d_22/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="394,conv2d_22:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="hardsigmoid_2/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="395,hardsigmoid_2:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="mul_2/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="396,mul_2:0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="nodes.backbone.0.model.blocks.2.2.conv_pwl.weight|conv2d_23/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="397,conv2d_23:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Constant_17965" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="ShapeOf_17968" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Broadcast_17967" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Concat_17969" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Reshape_17972" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_18925" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Multiply_17974" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Add_17975" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="Constant_18926" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Add_17962" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Sqrt_17963" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Divide_17964" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Reshape_17970" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Multiply_17976" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Reshape_17971" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="batch_norm_17/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="398,batch_norm_17:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="add_3/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399,add_3:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="nodes.backbone.0.model.blocks.3.0.conv_pw.weight|conv2d_24/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="400,conv2d_24:0">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_17982" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="ShapeOf_17985" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Broadcast_17984" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Concat_17986" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Reshape_17989" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Constant_18927" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Multiply_17991" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Add_17992" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_18928" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="Add_17979" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Sqrt_17980" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Divide_17981" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Reshape_17987" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Multiply_17993" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Reshape_17988" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="batch_norm_18/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="401_1">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="hardswish__1/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="401,input0_15">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="conv2d_25/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="ShapeOf_20124" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Constant_20125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_20126" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="814" name="Gather_20127" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="conv2d_25/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Constant_1718" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="conv2d_25/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="conv2d_25/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="conv2d_25/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_1728" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="conv2d_25/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="conv2d_25/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="conv2d_25/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="nodes.backbone.0.model.blocks.3.0.conv_dw.weight|conv2d_25/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="403,conv2d_25:0">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_17999" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="ShapeOf_18002" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Broadcast_18001" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Concat_18003" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Reshape_18006" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Constant_18929" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Multiply_18008" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Add_18009" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_18930" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Add_17996" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Sqrt_17997" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Divide_17998" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Reshape_18004" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Multiply_18010" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Reshape_18005" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="batch_norm_19/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404_1">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="hardswish__2/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="404,input0_16">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="nodes.backbone.0.model.blocks.3.0.conv_pwl.weight|conv2d_26/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="406,conv2d_26:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_18016" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="ShapeOf_18019" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Broadcast_18018" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Concat_18020" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Reshape_18023" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Constant_18931" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Multiply_18025" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Add_18026" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Constant_18932" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Add_18013" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Sqrt_18014" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Divide_18015" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Reshape_18021" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Multiply_18027" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Reshape_18022" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="batch_norm_20/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="407,batch_norm_20:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="nodes.backbone.0.model.blocks.3.1.conv_pw.weight|conv2d_27/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408,conv2d_27:0">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Constant_18033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="ShapeOf_18036" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Broadcast_18035" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Concat_18037" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Reshape_18040" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Constant_18933" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Multiply_18042" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Add_18043" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Constant_18934" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Add_18030" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Sqrt_18031" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Divide_18032" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Reshape_18038" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Multiply_18044" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Reshape_18039" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="batch_norm_21/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="409_1">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="hardswish__3/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="409,input0_17">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="conv2d_28/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="128" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="ShapeOf_20142" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_20143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_20144" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="881" name="Gather_20145" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="conv2d_28/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_1892" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="conv2d_28/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="conv2d_28/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="conv2d_28/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_1902" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="conv2d_28/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="conv2d_28/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="conv2d_28/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="nodes.backbone.0.model.blocks.3.1.conv_dw.weight|conv2d_28/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="411,conv2d_28:0">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Constant_18050" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="ShapeOf_18053" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Broadcast_18052" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Concat_18054" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Reshape_18057" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_18935" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Multiply_18059" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Add_18060" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Constant_18936" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Add_18047" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="Sqrt_18048" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Divide_18049" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Reshape_18055" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Multiply_18061" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Reshape_18056" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>200</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="batch_norm_22/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="412_1">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="hardswish__4/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="412,input0_18">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="nodes.backbone.0.model.blocks.3.1.conv_pwl.weight|conv2d_29/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>200</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="414,conv2d_29:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_18067" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="ShapeOf_18070" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Broadcast_18069" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Concat_18071" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Reshape_18074" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_18937" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Multiply_18076" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Add_18077" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="Constant_18938" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Add_18064" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Sqrt_18065" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="Divide_18066" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Reshape_18072" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Multiply_18078" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Reshape_18073" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="batch_norm_23/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="415,batch_norm_23:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="add_4/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="416,add_4:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="nodes.backbone.0.model.blocks.3.2.conv_pw.weight|conv2d_30/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="417,conv2d_30:0">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_18084" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="ShapeOf_18087" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Broadcast_18086" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Concat_18088" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="Reshape_18091" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_18939" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Multiply_18093" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Add_18094" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_18940" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Add_18081" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Sqrt_18082" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Divide_18083" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Reshape_18089" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Multiply_18095" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Reshape_18090" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="batch_norm_24/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="418_1">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="hardswish__5/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="418,input0_19">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="conv2d_31/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="ShapeOf_20160" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_20161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_20162" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="949" name="Gather_20163" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="conv2d_31/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Constant_2070" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="conv2d_31/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="conv2d_31/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="conv2d_31/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_2080" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="conv2d_31/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="conv2d_31/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="conv2d_31/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="nodes.backbone.0.model.blocks.3.2.conv_dw.weight|conv2d_31/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="420,conv2d_31:0">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Constant_18101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="ShapeOf_18104" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Broadcast_18103" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Concat_18105" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Reshape_18108" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Constant_18941" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Multiply_18110" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Add_18111" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Constant_18942" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Add_18098" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Sqrt_18099" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Divide_18100" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Reshape_18106" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Multiply_18112" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Reshape_18107" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="batch_norm_25/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421_1">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="hardswish__6/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="421,input0_20">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="nodes.backbone.0.model.blocks.3.2.conv_pwl.weight|conv2d_32/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,conv2d_32:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="Constant_18118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="ShapeOf_18121" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Broadcast_18120" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="Concat_18122" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Reshape_18125" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Constant_18943" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Multiply_18127" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Add_18128" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_18944" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Add_18115" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Sqrt_18116" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Divide_18117" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Reshape_18123" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Multiply_18129" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Reshape_18124" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="batch_norm_26/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="424,batch_norm_26:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="add_5/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="425,add_5:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="nodes.backbone.0.model.blocks.3.3.conv_pw.weight|conv2d_33/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="426,conv2d_33:0">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_18135" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="ShapeOf_18138" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="Broadcast_18137" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Concat_18139" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Reshape_18142" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_18945" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Multiply_18144" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Add_18145" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Constant_18946" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Add_18132" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Sqrt_18133" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Divide_18134" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Reshape_18140" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="Multiply_18146" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Reshape_18141" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="batch_norm_27/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="427_1">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="hardswish__7/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="427,input0_21">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="conv2d_34/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="132" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="ShapeOf_20178" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="Constant_20179" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="Constant_20180" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1017" name="Gather_20181" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="conv2d_34/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_2248" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="conv2d_34/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="conv2d_34/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="conv2d_34/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Constant_2258" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="conv2d_34/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="conv2d_34/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="conv2d_34/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="nodes.backbone.0.model.blocks.3.3.conv_dw.weight|conv2d_34/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="429,conv2d_34:0">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Constant_18152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="ShapeOf_18155" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Broadcast_18154" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Concat_18156" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Reshape_18159" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Constant_18947" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Multiply_18161" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="Add_18162" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Constant_18948" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Add_18149" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Sqrt_18150" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Divide_18151" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>184</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>184</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Reshape_18157" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Multiply_18163" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Reshape_18158" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>184</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="batch_norm_28/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="430_1">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="hardswish__8/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="430,input0_22">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="nodes.backbone.0.model.blocks.3.3.conv_pwl.weight|conv2d_35/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>184</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>184</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="432,conv2d_35:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Constant_18169" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="ShapeOf_18172" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Broadcast_18171" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Concat_18173" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Reshape_18176" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Constant_18949" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Multiply_18178" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Add_18179" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="Constant_18950" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Add_18166" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="Sqrt_18167" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Divide_18168" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Reshape_18174" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="Multiply_18180" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Reshape_18175" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="batch_norm_29/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="433,batch_norm_29:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="add_6/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="434,add_6:0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="nodes.backbone.0.model.blocks.4.0.conv_pw.weight|conv2d_36/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>480</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="435,conv2d_36:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Constant_18186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="ShapeOf_18189" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Broadcast_18188" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Concat_18190" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Reshape_18193" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="Constant_18951" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="Multiply_18195" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Add_18196" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="Constant_18952" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Add_18183" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="Sqrt_18184" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Divide_18185" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Reshape_18191" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Multiply_18197" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Reshape_18192" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="batch_norm_30/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="436_1">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="hardswish__9/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="436,input0_23">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="conv2d_37/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="136" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="ShapeOf_20196" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="Constant_20197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Constant_20198" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1085" name="Gather_20199" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="conv2d_37/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="Constant_2426" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="conv2d_37/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="conv2d_37/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="conv2d_37/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="Constant_2436" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="conv2d_37/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="conv2d_37/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="conv2d_37/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="nodes.backbone.0.model.blocks.4.0.conv_dw.weight|conv2d_37/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="438,conv2d_37:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Constant_18203" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="ShapeOf_18206" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Broadcast_18205" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Concat_18207" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="Reshape_18210" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="Constant_18953" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Multiply_18212" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Add_18213" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="Constant_18954" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Add_18200" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="Sqrt_18201" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="Divide_18202" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="Reshape_18208" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="Multiply_18214" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="Reshape_18209" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="batch_norm_31/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="439_1">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="hardswish__10/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="439,input0_24">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="Constant_2521" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="mean_3/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="441,mean_3:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="nodes.backbone.0.model.blocks.4.0.se.conv_reduce.weight|conv2d_38/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="conv2d_38/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="conv2d_38/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="conv2d_38/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="conv2d_38/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="conv2d_38/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="conv2d_38/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="442_1">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="relu__14/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="442,input0_25">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="nodes.backbone.0.model.blocks.4.0.se.conv_expand.weight|conv2d_39/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>480</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="conv2d_39/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="conv2d_39/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="conv2d_39/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="conv2d_39/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="conv2d_39/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>480</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="conv2d_39/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="444,conv2d_39:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="hardsigmoid_3/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="445,hardsigmoid_3:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="mul_3/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="446,mul_3:0">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="nodes.backbone.0.model.blocks.4.0.conv_pwl.weight|conv2d_40/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>480</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>480</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="447,conv2d_40:0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Constant_18220" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="ShapeOf_18223" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Broadcast_18222" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="Concat_18224" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="Reshape_18227" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="Constant_18955" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Multiply_18229" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Add_18230" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Constant_18956" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Add_18217" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="Sqrt_18218" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Divide_18219" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Reshape_18225" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Multiply_18231" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Reshape_18226" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="batch_norm_32/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="448,batch_norm_32:0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="nodes.backbone.0.model.blocks.4.1.conv_pw.weight|conv2d_41/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="449,conv2d_41:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="Constant_18237" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="ShapeOf_18240" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Broadcast_18239" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Concat_18241" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="Reshape_18244" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="Constant_18957" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="Multiply_18246" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Add_18247" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="Constant_18958" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Add_18234" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Sqrt_18235" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Divide_18236" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="Reshape_18242" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Multiply_18248" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Reshape_18243" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="batch_norm_33/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="450_1">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="hardswish__11/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="450,input0_26">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="conv2d_42/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="ShapeOf_20218" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Constant_20219" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Constant_20220" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1171" name="Gather_20221" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="conv2d_42/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Constant_2688" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="conv2d_42/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="conv2d_42/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="conv2d_42/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="Constant_2698" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="conv2d_42/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="conv2d_42/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="conv2d_42/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="nodes.backbone.0.model.blocks.4.1.conv_dw.weight|conv2d_42/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="452,conv2d_42:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="Constant_18254" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="ShapeOf_18257" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="Broadcast_18256" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Concat_18258" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Reshape_18261" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Constant_18959" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="Multiply_18263" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="Add_18264" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="Constant_18960" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="Add_18251" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="Sqrt_18252" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="Divide_18253" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="Reshape_18259" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Multiply_18265" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="Reshape_18260" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="batch_norm_34/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453_1">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="hardswish__12/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="453,input0_27">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="Constant_2783" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="mean_4/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="455,mean_4:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="nodes.backbone.0.model.blocks.4.1.se.conv_reduce.weight|conv2d_43/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>168</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="conv2d_43/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="conv2d_43/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>168</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="conv2d_43/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="conv2d_43/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="conv2d_43/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>168</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="conv2d_43/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="456_1">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="relu__15/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="456,input0_28">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="nodes.backbone.0.model.blocks.4.1.se.conv_expand.weight|conv2d_44/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="conv2d_44/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="conv2d_44/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="conv2d_44/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="conv2d_44/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="conv2d_44/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="conv2d_44/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="458,conv2d_44:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="hardsigmoid_4/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="459,hardsigmoid_4:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="mul_4/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="460,mul_4:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="nodes.backbone.0.model.blocks.4.1.conv_pwl.weight|conv2d_45/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="461,conv2d_45:0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="Constant_18271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="ShapeOf_18274" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="Broadcast_18273" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="Concat_18275" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="Reshape_18278" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Constant_18961" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="Multiply_18280" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Add_18281" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="Constant_18962" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="Add_18268" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="Sqrt_18269" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="Divide_18270" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="Reshape_18276" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="Multiply_18282" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="Reshape_18277" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="batch_norm_35/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462,batch_norm_35:0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="add_7/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="463,add_7:0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="nodes.backbone.0.model.blocks.5.0.conv_pw.weight|conv2d_46/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="464,conv2d_46:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="Constant_18288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="ShapeOf_18291" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Broadcast_18290" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="Concat_18292" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Reshape_18295" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Constant_18963" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Multiply_18297" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Add_18298" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="Constant_18964" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="Add_18285" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Sqrt_18286" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Divide_18287" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Reshape_18293" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="Multiply_18299" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="Reshape_18294" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="batch_norm_36/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="465_1">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="hardswish__13/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="465,input0_29">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="conv2d_47/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="ShapeOf_20240" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="Constant_20241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="Constant_20242" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1258" name="Gather_20243" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="conv2d_47/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Constant_2954" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="conv2d_47/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="conv2d_47/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="conv2d_47/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Constant_2964" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="conv2d_47/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="conv2d_47/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="conv2d_47/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="nodes.backbone.0.model.blocks.5.0.conv_dw.weight|conv2d_47/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="467,conv2d_47:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="Constant_18305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="ShapeOf_18308" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Broadcast_18307" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="Concat_18309" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="Reshape_18312" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="Constant_18965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="Multiply_18314" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="Add_18315" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_18966" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="Add_18302" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="Sqrt_18303" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Divide_18304" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>672</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="Reshape_18310" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Multiply_18316" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="Reshape_18311" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="batch_norm_37/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="468_1">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="hardswish__14/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="468,input0_30">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="Constant_3049" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="mean_5/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="470,mean_5:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="nodes.backbone.0.model.blocks.5.0.se.conv_reduce.weight|conv2d_48/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>168</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="conv2d_48/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="conv2d_48/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>168</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="conv2d_48/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="conv2d_48/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="conv2d_48/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>168</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="conv2d_48/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="471_1">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="relu__16/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="471,input0_31">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="nodes.backbone.0.model.blocks.5.0.se.conv_expand.weight|conv2d_49/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>672</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="conv2d_49/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="conv2d_49/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="conv2d_49/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="conv2d_49/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="conv2d_49/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>672</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="conv2d_49/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="473,conv2d_49:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="hardsigmoid_5/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="474,hardsigmoid_5:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="mul_5/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="475,mul_5:0">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="nodes.backbone.0.model.blocks.5.0.conv_pwl.weight|conv2d_50/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>672</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>672</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="476,conv2d_50:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="Constant_18322" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="ShapeOf_18325" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="Broadcast_18324" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="Concat_18326" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="Reshape_18329" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Constant_18967" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Multiply_18331" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="Add_18332" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="Constant_18968" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="Add_18319" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="Sqrt_18320" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="Divide_18321" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="Reshape_18327" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="Multiply_18333" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="Reshape_18328" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="batch_norm_38/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="477,batch_norm_38:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="nodes.backbone.0.model.blocks.5.1.conv_pw.weight|conv2d_51/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478,conv2d_51:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="Constant_18339" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="ShapeOf_18342" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="Broadcast_18341" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Concat_18343" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="Reshape_18346" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="Constant_18969" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="Multiply_18348" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Add_18349" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="Constant_18970" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="Add_18336" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="Sqrt_18337" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Divide_18338" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="Reshape_18344" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="Multiply_18350" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="Reshape_18345" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="batch_norm_39/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="479_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="hardswish__15/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="479,input0_32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="conv2d_52/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="144" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="ShapeOf_20262" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="Constant_20263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="Constant_20264" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1344" name="Gather_20265" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="conv2d_52/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="Constant_3216" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="conv2d_52/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="conv2d_52/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="conv2d_52/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="Constant_3226" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="conv2d_52/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="conv2d_52/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="conv2d_52/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="nodes.backbone.0.model.blocks.5.1.conv_dw.weight|conv2d_52/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="481,conv2d_52:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Constant_18356" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="ShapeOf_18359" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Broadcast_18358" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="Concat_18360" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="Reshape_18363" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="Constant_18971" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="Multiply_18365" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="Add_18366" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="Constant_18972" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="Add_18353" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="Sqrt_18354" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="Divide_18355" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="Reshape_18361" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="Multiply_18367" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="Reshape_18362" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="batch_norm_40/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="482_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="hardswish__16/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="482,input0_33">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="Constant_3311" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="mean_6/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="484,mean_6:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="nodes.backbone.0.model.blocks.5.1.se.conv_reduce.weight|conv2d_53/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="conv2d_53/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="conv2d_53/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="conv2d_53/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="conv2d_53/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="conv2d_53/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="conv2d_53/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="485_1">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="relu__17/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="485,input0_34">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="nodes.backbone.0.model.blocks.5.1.se.conv_expand.weight|conv2d_54/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="conv2d_54/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="conv2d_54/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="conv2d_54/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="conv2d_54/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="conv2d_54/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="conv2d_54/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="487,conv2d_54:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="hardsigmoid_6/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="488,hardsigmoid_6:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="mul_6/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="489,mul_6:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="nodes.backbone.0.model.blocks.5.1.conv_pwl.weight|conv2d_55/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="490,conv2d_55:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="Constant_18373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="ShapeOf_18376" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="Broadcast_18375" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="Concat_18377" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="Reshape_18380" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Constant_18973" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="Multiply_18382" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="Add_18383" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="Constant_18974" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="Add_18370" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="Sqrt_18371" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="Divide_18372" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="Reshape_18378" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="Multiply_18384" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="Reshape_18379" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="batch_norm_41/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="491,batch_norm_41:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="add_8/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="492,add_8:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="nodes.backbone.0.model.blocks.5.2.conv_pw.weight|conv2d_56/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="493,conv2d_56:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="Constant_18390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="ShapeOf_18393" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="Broadcast_18392" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="Concat_18394" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="Reshape_18397" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="Constant_18975" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="Multiply_18399" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Add_18400" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="Constant_18976" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="Add_18387" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="Sqrt_18388" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="Divide_18389" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="Reshape_18395" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="Multiply_18401" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="Reshape_18396" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="batch_norm_42/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="494_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="hardswish__17/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="494,input0_35">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="conv2d_57/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="144" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="ShapeOf_20284" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="Constant_20285" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="Constant_20286" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1431" name="Gather_20287" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="conv2d_57/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="Constant_3482" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="conv2d_57/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="conv2d_57/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="conv2d_57/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="Constant_3492" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="conv2d_57/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="conv2d_57/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="conv2d_57/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="nodes.backbone.0.model.blocks.5.2.conv_dw.weight|conv2d_57/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="496,conv2d_57:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="Constant_18407" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="ShapeOf_18410" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="Broadcast_18409" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="Concat_18411" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="Reshape_18414" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="Constant_18977" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="Multiply_18416" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="Add_18417" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="Constant_18978" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="Add_18404" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="Sqrt_18405" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="Divide_18406" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="Reshape_18412" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="Multiply_18418" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="Reshape_18413" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="batch_norm_43/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="497_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="hardswish__18/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="497,input0_36">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="Constant_3577" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="96" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="mean_7/aten.mean.dim/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="499,mean_7:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="nodes.backbone.0.model.blocks.5.2.se.conv_reduce.weight|conv2d_58/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="conv2d_58/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="conv2d_58/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="conv2d_58/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="conv2d_58/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="conv2d_58/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>240</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="conv2d_58/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="500_1">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="relu__18/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="500,input0_37">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="nodes.backbone.0.model.blocks.5.2.se.conv_expand.weight|conv2d_59/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>240</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="conv2d_59/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="conv2d_59/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="conv2d_59/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="conv2d_59/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="conv2d_59/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="conv2d_59/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="502,conv2d_59:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="hardsigmoid_7/aten.hardsigmoid.default/HSigmoid" type="HSigmoid" version="opset5">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="503,hardsigmoid_7:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="mul_7/aten.mul.Tensor/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,mul_7:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="nodes.backbone.0.model.blocks.5.2.conv_pwl.weight|conv2d_60/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505,conv2d_60:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="Constant_18424" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="ShapeOf_18427" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="Broadcast_18426" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="Concat_18428" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="Reshape_18431" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="Constant_18979" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Multiply_18433" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="Add_18434" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="Constant_18980" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="Add_18421" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Sqrt_18422" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="Divide_18423" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="Reshape_18429" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="Multiply_18435" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="Reshape_18430" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="batch_norm_44/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="506,batch_norm_44:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="add_9/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="507,add_9:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="nodes.backbone.0.model.blocks.6.0.conv.weight|conv2d_61/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="508,conv2d_61:0">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="Constant_18441" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="ShapeOf_18444" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="Broadcast_18443" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="Concat_18445" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="Reshape_18448" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="Constant_18981" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="Multiply_18450" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="Add_18451" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="Constant_18982" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="Add_18438" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="Sqrt_18439" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Divide_18440" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="Reshape_18446" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="Multiply_18452" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="Reshape_18447" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>960</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="batch_norm_45/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="509_1">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="hardswish__19/aten.hardswish_.default/HSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="509,input0_38">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="nodes.context.0.project.0.weight|conv2d_62/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="511,conv2d_62:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="Constant_18458" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="ShapeOf_18461" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="Broadcast_18460" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="Concat_18462" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="Reshape_18465" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="Constant_18983" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="Multiply_18467" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="Add_18468" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="Constant_18984" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1524" name="Add_18455" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Sqrt_18456" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="Divide_18457" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="Reshape_18463" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="Multiply_18469" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="Reshape_18464" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="batch_norm_46/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="512_1">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="relu__19/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="512,input0_39">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="conv2d_63/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="148" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="ShapeOf_20308" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="Constant_20309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="Constant_20310" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1536" name="Gather_20311" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="conv2d_63/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Constant_3787" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="conv2d_63/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="conv2d_63/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="conv2d_63/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="Constant_3797" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="conv2d_63/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="conv2d_63/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="conv2d_63/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="nodes.context.0.layers.0.pos_embed.weight|conv2d_63/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="conv2d_63/aten.conv2d.default/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="conv2d_63/aten.conv2d.default/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="conv2d_63/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="conv2d_63/aten.conv2d.default/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="conv2d_63/aten.conv2d.default/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="conv2d_63/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="514,conv2d_63:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="add_10/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="515,add_10:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Constant_20376" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="152" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="flatten/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="516,flatten:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="transpose/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="transpose/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="517,transpose:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="layer_norm/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="layer_norm/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="layer_norm/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="layer_norm/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="518,layer_norm:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="nodes.context.0.layers.0.attn.qkv.weight|linear/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="linear/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="519,linear:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="unflatten/aten.unflatten.int/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="unflatten/aten.unflatten.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="188" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="Unsqueeze_3956" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="unflatten/aten.unflatten.int/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="Constant_3961" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="unflatten/aten.unflatten.int/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="unflatten/aten.unflatten.int/Convert" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="192" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="unflatten/aten.unflatten.int/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="unflatten/aten.unflatten.int/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="520,unflatten:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="Constant_3972" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="208" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="permute/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="521,permute:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="Constant_3984" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1576" name="Constant_3981" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="unbind/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="523,getitem:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="Constant_3986" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1579" name="unbind/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="524,getitem_1:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="Constant_3988" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1581" name="unbind/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="525,getitem_2:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="scaled_dot_product_attention/aten.scaled_dot_product_attention.default/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="526,scaled_dot_product_attention:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="transpose_1/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="256" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="transpose_1/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="527,transpose_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="Constant_20377" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="152" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="flatten_1/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="528,flatten_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="nodes.context.0.layers.0.attn.proj.weight|linear_1/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="linear_1/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="529,530,linear_1:0,mul_8:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="add_11/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="531,add_11:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="layer_norm_1/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="layer_norm_1/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="layer_norm_1/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="layer_norm_1/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="532,layer_norm_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="nodes.context.0.layers.0.mlp.fc1.weight|linear_2/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="linear_2/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="533,linear_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="gelu/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="534,gelu:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="nodes.context.0.layers.0.mlp.fc2.weight|linear_3/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="linear_3/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="535,536,linear_3:0,mul_9:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="add_12/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="537,add_12:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="transpose_2/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="transpose_2/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="538,transpose_2:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="Constant_4151" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="272" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="reshape/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="539,reshape:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="conv2d_64/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="148" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="ShapeOf_20340" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="Constant_20341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="Constant_20342" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1608" name="Gather_20343" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="conv2d_64/aten.conv2d.default/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="Constant_4167" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="conv2d_64/aten.conv2d.default/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="conv2d_64/aten.conv2d.default/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="80" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="conv2d_64/aten.conv2d.default/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="Constant_4177" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="conv2d_64/aten.conv2d.default/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="conv2d_64/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="conv2d_64/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="nodes.context.0.layers.1.pos_embed.weight|conv2d_64/aten.conv2d.default/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="conv2d_64/aten.conv2d.default/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="conv2d_64/aten.conv2d.default/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="conv2d_64/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="conv2d_64/aten.conv2d.default/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="conv2d_64/aten.conv2d.default/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="conv2d_64/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="540,conv2d_64:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="add_13/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="541,add_13:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="Constant_20378" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="flatten_2/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="542,flatten_2:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="transpose_3/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="transpose_3/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="543,transpose_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="layer_norm_2/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="layer_norm_2/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="layer_norm_2/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="layer_norm_2/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="544,layer_norm_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="nodes.context.0.layers.1.attn.qkv.weight|linear_4/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="linear_4/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="545,linear_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="unflatten_1/aten.unflatten.int/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="unflatten_1/aten.unflatten.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="188" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="Unsqueeze_4336" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="76" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="unflatten_1/aten.unflatten.int/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="Constant_4341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="unflatten_1/aten.unflatten.int/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="unflatten_1/aten.unflatten.int/Convert" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="192" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="unflatten_1/aten.unflatten.int/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="unflatten_1/aten.unflatten.int/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="546,unflatten_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="Constant_4352" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="208" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="permute_1/aten.permute.default/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="547,permute_1:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="Constant_4364" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="64" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1648" name="Constant_4361" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="64" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="unbind_1/aten.unbind.int/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="549,getitem_3:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="Constant_4366" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1651" name="unbind_1/aten.unbind.int/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="550,getitem_4:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="Constant_4368" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1653" name="unbind_1/aten.unbind.int/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="551,getitem_5:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="scaled_dot_product_attention_1/aten.scaled_dot_product_attention.default/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="552,scaled_dot_product_attention_1:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="transpose_4/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="256" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="transpose_4/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="553,transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="Constant_20379" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="328" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="flatten_3/aten.flatten.using_ints/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="554,flatten_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="nodes.context.0.layers.1.attn.proj.weight|linear_5/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="linear_5/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="555,556,linear_5:0,mul_10:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="add_14/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="557,add_14:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="layer_norm_3/aten.layer_norm.default/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="layer_norm_3/aten.layer_norm.default/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="layer_norm_3/aten.layer_norm.default/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="layer_norm_3/aten.layer_norm.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="558,layer_norm_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="nodes.context.0.layers.1.mlp.fc1.weight|linear_6/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="linear_6/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="559,linear_6:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="gelu_1/aten.gelu.default/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="560,gelu_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="nodes.context.0.layers.1.mlp.fc2.weight|linear_7/aten.linear.default/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="linear_7/aten.linear.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="561,562,linear_7:0,mul_11:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="add_15/aten.add.Tensor/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="563,add_15:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="transpose_5/aten.transpose.int/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="transpose_5/aten.transpose.int/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="564,transpose_5:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1674" name="Constant_4531" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="272" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="reshape_1/aten.reshape.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="565,reshape_1:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="upsample_bilinear2d/aten.upsample_bilinear2d.vec/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="352" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="Constant_4539" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="360" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="upsample_bilinear2d/aten.upsample_bilinear2d.vec/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="566,upsample_bilinear2d:0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="cat/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="567,cat:0">
					<dim>1</dim>
					<dim>304</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="nodes.wide.0.merge.0.weight|conv2d_65/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>304</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>304</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="568,conv2d_65:0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="Constant_18475" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="ShapeOf_18478" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="Broadcast_18477" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="Concat_18479" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="Reshape_18482" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="Constant_18985" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="Multiply_18484" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="Add_18485" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="Constant_18986" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="Add_18472" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="Sqrt_18473" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="Divide_18474" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="Reshape_18480" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="Multiply_18486" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="Reshape_18481" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="batch_norm_47/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="569_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="relu__20/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="569,input0_40">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="nodes.narrow.0.convs.0.0.weight|conv2d_66/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="571,conv2d_66:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="Constant_18492" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="ShapeOf_18495" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="Broadcast_18494" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="Concat_18496" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="Reshape_18499" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1704" name="Constant_18987" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1705" name="Multiply_18501" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1706" name="Add_18502" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1707" name="Constant_18988" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1708" name="Add_18489" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1709" name="Sqrt_18490" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1710" name="Divide_18491" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1711" name="Reshape_18497" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="Multiply_18503" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="Reshape_18498" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="batch_norm_48/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="572_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="relu__21/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="572,input0_41">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="upsample_bilinear2d_1/aten.upsample_bilinear2d.vec/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="368" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="Constant_4647" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="360" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="upsample_bilinear2d_1/aten.upsample_bilinear2d.vec/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>28</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="574,upsample_bilinear2d_1:0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="cat_1/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="575,cat_1:0">
					<dim>1</dim>
					<dim>104</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="nodes.coarse.0.merge.0.weight|conv2d_67/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="576,conv2d_67:0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="Constant_18509" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="ShapeOf_18512" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="Broadcast_18511" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="Concat_18513" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="Reshape_18516" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="Constant_18989" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="Multiply_18518" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="Add_18519" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="Constant_18990" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="Add_18506" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="Sqrt_18507" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="Divide_18508" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1733" name="Reshape_18514" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="Multiply_18520" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="Reshape_18515" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1736" name="batch_norm_49/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="577_1">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1737" name="relu__22/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="577,input0_42">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="upsample_bilinear2d_2/aten.upsample_bilinear2d.vec/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="376" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="Constant_4715" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="360" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="upsample_bilinear2d_2/aten.upsample_bilinear2d.vec/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="579,upsample_bilinear2d_2:0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="cat_2/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="580,cat_2:0">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="nodes.middle.0.merge.0.weight|conv2d_68/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>72</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>72</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="581,conv2d_68:0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="Constant_18526" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="ShapeOf_18529" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1745" name="Broadcast_18528" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="Concat_18530" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="Reshape_18533" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1748" name="Constant_18991" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="Multiply_18535" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="Add_18536" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="Constant_18992" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="Add_18523" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="Sqrt_18524" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="Divide_18525" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="Reshape_18531" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1756" name="Multiply_18537" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="Reshape_18532" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="batch_norm_50/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="582_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="relu__23/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="582,input0_43">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="upsample_bilinear2d_3/aten.upsample_bilinear2d.vec/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="384" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="Constant_4783" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="360" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="upsample_bilinear2d_3/aten.upsample_bilinear2d.vec/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="584,upsample_bilinear2d_3:0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="cat_3/aten.cat.default/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="585,cat_3:0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="nodes.fine.0.merge.0.weight|conv2d_69/aten.conv2d.padding/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="586,conv2d_69:0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="Constant_18543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="ShapeOf_18546" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="Broadcast_18545" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="32" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1768" name="Concat_18547" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1769" name="Reshape_18550" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1770" name="Constant_18993" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="48" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="Multiply_18552" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="Add_18553" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="Constant_18994" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="52" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="Add_18540" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="Sqrt_18541" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1776" name="Divide_18542" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1777" name="Reshape_18548" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1778" name="Multiply_18554" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="Reshape_18549" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1780" name="batch_norm_51/aten.batch_norm.default/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="587_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1781" name="relu__24/aten.relu_.default/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="587,input0_44">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1782" name="heads.saliency.0.weight|conv2d_70/aten.conv2d.default/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="conv2d_70/aten.conv2d.default/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="84" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="conv2d_70/aten.conv2d.default/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="conv2d_70/aten.conv2d.default/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="112" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="conv2d_70/aten.conv2d.default/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1787" name="conv2d_70/aten.conv2d.default/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="conv2d_70/aten.conv2d.default/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="589,591,conv2d_70:0,to:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="upsample_bilinear2d_4/aten.upsample_bilinear2d.vec/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="392" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1790" name="Constant_4889" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="360" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="upsample_bilinear2d_4/aten.upsample_bilinear2d.vec/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="logits">
					<dim>1</dim>
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="Result_4903" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="360" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="373" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="381" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="394" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="441" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="459" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="20" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="466" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="511" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="529" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="534" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="547" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="37" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="603" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="649" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="665" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="50" from-port="0" to-layer="683" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="680" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="689" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="720" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="752" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="762" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="770" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="776" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="789" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="804" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="794" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="823" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="844" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="857" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="871" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="861" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="890" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="906" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="921" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="911" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="924" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="86" from-port="0" to-layer="939" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="958" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="946" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="974" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="979" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="1007" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="1010" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="1014" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="1026" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="1039" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="1029" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="1042" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="1045" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="1047" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="1057" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="1060" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="1075" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="1065" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="1082" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="1094" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="1107" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="1097" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="1110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="1120" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="1117" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="1128" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1144" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="1147" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="1151" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="1161" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="1164" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="1168" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="1180" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="1183" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="1193" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="1196" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="1203" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="1206" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="1209" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="1211" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="1214" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="1218" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="1220" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="1230" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="1233" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="1236" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="1251" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="1255" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="1280" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="1270" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="1283" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="1290" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="1293" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="1296" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="1298" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="1301" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="1317" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="1307" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="1320" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="1324" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="1334" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="1337" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="1341" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="1353" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="1366" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="1369" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="1374" to-port="1" />
		<edge from-layer="149" from-port="0" to-layer="1376" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="1379" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="1382" to-port="1" />
		<edge from-layer="151" from-port="0" to-layer="1387" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="1384" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="1391" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="1393" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="1403" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="1406" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="1409" to-port="1" />
		<edge from-layer="156" from-port="0" to-layer="1411" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="1421" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="1424" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="1440" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="1428" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="1453" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="1456" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="1461" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="1466" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="1463" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="1469" to-port="1" />
		<edge from-layer="164" from-port="0" to-layer="1474" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="1471" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="166" from-port="0" to-layer="1480" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="1490" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="1493" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="1498" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="1508" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="1511" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="1514" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="1516" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="1526" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="1529" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="1533" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="1545" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="1548" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="1551" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="1561" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="1562" to-port="1" />
		<edge from-layer="179" from-port="0" to-layer="1563" to-port="1" />
		<edge from-layer="180" from-port="0" to-layer="1587" to-port="1" />
		<edge from-layer="181" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="1592" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="1593" to-port="1" />
		<edge from-layer="184" from-port="0" to-layer="1594" to-port="1" />
		<edge from-layer="185" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="1598" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="1605" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="1617" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="1620" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="1623" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="1632" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="1633" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="1634" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="1635" to-port="1" />
		<edge from-layer="194" from-port="0" to-layer="1659" to-port="1" />
		<edge from-layer="195" from-port="0" to-layer="1660" to-port="1" />
		<edge from-layer="196" from-port="0" to-layer="1664" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="1665" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="1666" to-port="1" />
		<edge from-layer="199" from-port="0" to-layer="1667" to-port="1" />
		<edge from-layer="200" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="201" from-port="0" to-layer="1670" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="1680" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="1682" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="1692" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="1695" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="1698" to-port="1" />
		<edge from-layer="206" from-port="0" to-layer="1710" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="1700" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="1713" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="1720" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="1722" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="1732" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="1735" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="1742" to-port="1" />
		<edge from-layer="212" from-port="0" to-layer="1754" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="1744" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="1757" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="1764" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="1766" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="1776" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="1779" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="1782" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="1784" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="1787" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="366" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="402" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="469" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="501" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="524" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="660" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="715" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="797" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="829" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="834" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="852" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="864" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="896" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="919" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="932" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="964" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="969" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="982" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="987" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="1005" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="1032" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="1037" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="1055" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="1068" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="1073" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="1100" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="1105" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="1137" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="1142" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="1154" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="1159" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="1186" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="1191" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="1223" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="1228" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="1241" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="1246" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="1273" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="1310" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="1315" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="1327" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="1332" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="1359" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="1364" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="1396" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="1414" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="1419" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="1446" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="1451" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="1483" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="1488" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="1501" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="1506" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="1519" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="1524" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="1685" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="1690" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="1703" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="1708" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="1725" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="1730" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="1747" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="1752" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="1769" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="1774" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="331" from-port="1" to-layer="333" to-port="1" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="2" />
		<edge from-layer="333" from-port="3" to-layer="344" to-port="1" />
		<edge from-layer="333" from-port="3" to-layer="334" to-port="1" />
		<edge from-layer="333" from-port="3" to-layer="342" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="361" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="396" to-port="1" />
		<edge from-layer="347" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="347" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="358" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="2" />
		<edge from-layer="351" from-port="3" to-layer="352" to-port="0" />
		<edge from-layer="352" from-port="2" to-layer="359" to-port="1" />
		<edge from-layer="353" from-port="0" to-layer="359" to-port="2" />
		<edge from-layer="354" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="355" from-port="0" to-layer="358" to-port="2" />
		<edge from-layer="356" from-port="0" to-layer="358" to-port="3" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="4" />
		<edge from-layer="358" from-port="5" to-layer="359" to-port="3" />
		<edge from-layer="359" from-port="4" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="365" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="2" />
		<edge from-layer="365" from-port="3" to-layer="366" to-port="1" />
		<edge from-layer="365" from-port="3" to-layer="376" to-port="1" />
		<edge from-layer="365" from-port="3" to-layer="374" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="381" from-port="1" to-layer="383" to-port="1" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="383" from-port="3" to-layer="394" to-port="1" />
		<edge from-layer="383" from-port="3" to-layer="392" to-port="1" />
		<edge from-layer="383" from-port="3" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="396" from-port="2" to-layer="1763" to-port="0" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="399" from-port="1" to-layer="401" to-port="1" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="2" />
		<edge from-layer="401" from-port="3" to-layer="402" to-port="1" />
		<edge from-layer="401" from-port="3" to-layer="410" to-port="1" />
		<edge from-layer="401" from-port="3" to-layer="412" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="1" to-layer="429" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="427" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="416" from-port="1" to-layer="426" to-port="0" />
		<edge from-layer="416" from-port="1" to-layer="419" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="2" />
		<edge from-layer="419" from-port="3" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="2" to-layer="427" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="427" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="423" from-port="0" to-layer="426" to-port="2" />
		<edge from-layer="424" from-port="0" to-layer="426" to-port="3" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="4" />
		<edge from-layer="426" from-port="5" to-layer="427" to-port="3" />
		<edge from-layer="427" from-port="4" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="433" to-port="1" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="2" />
		<edge from-layer="433" from-port="3" to-layer="434" to-port="1" />
		<edge from-layer="433" from-port="3" to-layer="442" to-port="1" />
		<edge from-layer="433" from-port="3" to-layer="444" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="446" from-port="1" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="451" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="2" />
		<edge from-layer="451" from-port="3" to-layer="462" to-port="1" />
		<edge from-layer="451" from-port="3" to-layer="460" to-port="1" />
		<edge from-layer="451" from-port="3" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="2" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="2" to-layer="531" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="468" to-port="0" />
		<edge from-layer="466" from-port="1" to-layer="468" to-port="1" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="2" />
		<edge from-layer="468" from-port="3" to-layer="477" to-port="1" />
		<edge from-layer="468" from-port="3" to-layer="469" to-port="1" />
		<edge from-layer="468" from-port="3" to-layer="479" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="1" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="481" from-port="1" to-layer="496" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="483" from-port="1" to-layer="493" to-port="0" />
		<edge from-layer="483" from-port="1" to-layer="486" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="2" />
		<edge from-layer="486" from-port="3" to-layer="487" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="494" to-port="1" />
		<edge from-layer="488" from-port="0" to-layer="494" to-port="2" />
		<edge from-layer="489" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="490" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="491" from-port="0" to-layer="493" to-port="3" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="4" />
		<edge from-layer="493" from-port="5" to-layer="494" to-port="3" />
		<edge from-layer="494" from-port="4" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="500" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="2" />
		<edge from-layer="500" from-port="3" to-layer="501" to-port="1" />
		<edge from-layer="500" from-port="3" to-layer="509" to-port="1" />
		<edge from-layer="500" from-port="3" to-layer="511" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="518" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="518" to-port="1" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="518" from-port="3" to-layer="527" to-port="1" />
		<edge from-layer="518" from-port="3" to-layer="529" to-port="1" />
		<edge from-layer="518" from-port="3" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="1741" to-port="0" />
		<edge from-layer="532" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="534" from-port="1" to-layer="536" to-port="1" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="2" />
		<edge from-layer="536" from-port="3" to-layer="547" to-port="1" />
		<edge from-layer="536" from-port="3" to-layer="537" to-port="1" />
		<edge from-layer="536" from-port="3" to-layer="545" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="564" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="562" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="551" from-port="1" to-layer="554" to-port="0" />
		<edge from-layer="551" from-port="1" to-layer="561" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="2" />
		<edge from-layer="554" from-port="3" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="2" to-layer="562" to-port="1" />
		<edge from-layer="556" from-port="0" to-layer="562" to-port="2" />
		<edge from-layer="557" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="558" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="559" from-port="0" to-layer="561" to-port="3" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="4" />
		<edge from-layer="561" from-port="5" to-layer="562" to-port="3" />
		<edge from-layer="562" from-port="4" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="566" from-port="1" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="2" />
		<edge from-layer="568" from-port="3" to-layer="579" to-port="1" />
		<edge from-layer="568" from-port="3" to-layer="577" to-port="1" />
		<edge from-layer="568" from-port="3" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="581" from-port="1" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="586" from-port="1" to-layer="588" to-port="1" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="588" from-port="3" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="594" from-port="1" to-layer="596" to-port="1" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="596" from-port="3" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="601" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="603" from-port="1" to-layer="605" to-port="1" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="2" />
		<edge from-layer="605" from-port="3" to-layer="614" to-port="1" />
		<edge from-layer="605" from-port="3" to-layer="616" to-port="1" />
		<edge from-layer="605" from-port="3" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="1" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="704" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="2" />
		<edge from-layer="622" from-port="3" to-layer="623" to-port="1" />
		<edge from-layer="622" from-port="3" to-layer="633" to-port="1" />
		<edge from-layer="622" from-port="3" to-layer="631" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="636" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="637" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="637" from-port="1" to-layer="647" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="640" from-port="3" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="642" from-port="0" to-layer="648" to-port="2" />
		<edge from-layer="643" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="644" from-port="0" to-layer="647" to-port="2" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="3" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="4" />
		<edge from-layer="647" from-port="5" to-layer="648" to-port="3" />
		<edge from-layer="648" from-port="4" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="654" to-port="1" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="2" />
		<edge from-layer="654" from-port="3" to-layer="655" to-port="1" />
		<edge from-layer="654" from-port="3" to-layer="665" to-port="1" />
		<edge from-layer="654" from-port="3" to-layer="663" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="1" to-layer="686" to-port="0" />
		<edge from-layer="667" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="674" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="2" />
		<edge from-layer="674" from-port="3" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="680" from-port="1" to-layer="682" to-port="1" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="2" />
		<edge from-layer="682" from-port="3" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="685" from-port="1" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="687" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="691" to-port="0" />
		<edge from-layer="689" from-port="1" to-layer="691" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="2" />
		<edge from-layer="691" from-port="3" to-layer="700" to-port="1" />
		<edge from-layer="691" from-port="3" to-layer="702" to-port="1" />
		<edge from-layer="691" from-port="3" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="698" from-port="1" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="791" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="707" from-port="1" to-layer="709" to-port="1" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="2" />
		<edge from-layer="709" from-port="3" to-layer="710" to-port="1" />
		<edge from-layer="709" from-port="3" to-layer="720" to-port="1" />
		<edge from-layer="709" from-port="3" to-layer="718" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="716" from-port="1" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="2" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="735" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="724" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="727" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="2" />
		<edge from-layer="727" from-port="3" to-layer="728" to-port="0" />
		<edge from-layer="728" from-port="2" to-layer="735" to-port="1" />
		<edge from-layer="729" from-port="0" to-layer="735" to-port="2" />
		<edge from-layer="730" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="731" from-port="0" to-layer="734" to-port="2" />
		<edge from-layer="732" from-port="0" to-layer="734" to-port="3" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="4" />
		<edge from-layer="734" from-port="5" to-layer="735" to-port="3" />
		<edge from-layer="735" from-port="4" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="741" to-port="1" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="2" />
		<edge from-layer="741" from-port="3" to-layer="752" to-port="1" />
		<edge from-layer="741" from-port="3" to-layer="742" to-port="1" />
		<edge from-layer="741" from-port="3" to-layer="750" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="748" from-port="1" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="773" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="759" from-port="1" to-layer="761" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="2" />
		<edge from-layer="761" from-port="3" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="769" to-port="1" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="2" />
		<edge from-layer="769" from-port="3" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="774" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="776" from-port="1" to-layer="778" to-port="1" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="2" />
		<edge from-layer="778" from-port="3" to-layer="779" to-port="1" />
		<edge from-layer="778" from-port="3" to-layer="789" to-port="1" />
		<edge from-layer="778" from-port="3" to-layer="787" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="2" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="1719" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="796" to-port="0" />
		<edge from-layer="794" from-port="1" to-layer="796" to-port="1" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="2" />
		<edge from-layer="796" from-port="3" to-layer="797" to-port="1" />
		<edge from-layer="796" from-port="3" to-layer="807" to-port="1" />
		<edge from-layer="796" from-port="3" to-layer="805" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="803" from-port="1" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="824" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="815" to-port="1" />
		<edge from-layer="811" from-port="1" to-layer="821" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="814" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="2" />
		<edge from-layer="814" from-port="3" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="2" to-layer="822" to-port="1" />
		<edge from-layer="816" from-port="0" to-layer="822" to-port="2" />
		<edge from-layer="817" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="818" from-port="0" to-layer="821" to-port="2" />
		<edge from-layer="819" from-port="0" to-layer="821" to-port="3" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="4" />
		<edge from-layer="821" from-port="5" to-layer="822" to-port="3" />
		<edge from-layer="822" from-port="4" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="828" to-port="0" />
		<edge from-layer="826" from-port="1" to-layer="828" to-port="1" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="2" />
		<edge from-layer="828" from-port="3" to-layer="837" to-port="1" />
		<edge from-layer="828" from-port="3" to-layer="839" to-port="1" />
		<edge from-layer="828" from-port="3" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="1" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="1" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="846" to-port="0" />
		<edge from-layer="844" from-port="1" to-layer="846" to-port="1" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="2" />
		<edge from-layer="846" from-port="3" to-layer="857" to-port="1" />
		<edge from-layer="846" from-port="3" to-layer="847" to-port="1" />
		<edge from-layer="846" from-port="3" to-layer="855" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="853" from-port="1" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="926" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="859" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="863" to-port="0" />
		<edge from-layer="861" from-port="1" to-layer="863" to-port="1" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="2" />
		<edge from-layer="863" from-port="3" to-layer="874" to-port="1" />
		<edge from-layer="863" from-port="3" to-layer="864" to-port="1" />
		<edge from-layer="863" from-port="3" to-layer="872" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="876" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="891" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="889" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="878" from-port="1" to-layer="888" to-port="0" />
		<edge from-layer="878" from-port="1" to-layer="881" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="2" />
		<edge from-layer="881" from-port="3" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="2" to-layer="889" to-port="1" />
		<edge from-layer="883" from-port="0" to-layer="889" to-port="2" />
		<edge from-layer="884" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="888" to-port="2" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="3" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="4" />
		<edge from-layer="888" from-port="5" to-layer="889" to-port="3" />
		<edge from-layer="889" from-port="4" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="895" to-port="0" />
		<edge from-layer="893" from-port="1" to-layer="895" to-port="1" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="2" />
		<edge from-layer="895" from-port="3" to-layer="896" to-port="1" />
		<edge from-layer="895" from-port="3" to-layer="906" to-port="1" />
		<edge from-layer="895" from-port="3" to-layer="904" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="899" to-port="1" />
		<edge from-layer="899" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="1" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="908" from-port="1" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="913" to-port="0" />
		<edge from-layer="911" from-port="1" to-layer="913" to-port="1" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="2" />
		<edge from-layer="913" from-port="3" to-layer="914" to-port="1" />
		<edge from-layer="913" from-port="3" to-layer="924" to-port="1" />
		<edge from-layer="913" from-port="3" to-layer="922" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="1" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="1" />
		<edge from-layer="923" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="2" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="926" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="2" to-layer="994" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="931" to-port="0" />
		<edge from-layer="929" from-port="1" to-layer="931" to-port="1" />
		<edge from-layer="930" from-port="0" to-layer="931" to-port="2" />
		<edge from-layer="931" from-port="3" to-layer="932" to-port="1" />
		<edge from-layer="931" from-port="3" to-layer="942" to-port="1" />
		<edge from-layer="931" from-port="3" to-layer="940" to-port="1" />
		<edge from-layer="932" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="935" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="938" from-port="1" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="944" from-port="1" to-layer="959" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="957" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="946" from-port="1" to-layer="949" to-port="0" />
		<edge from-layer="946" from-port="1" to-layer="956" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="2" />
		<edge from-layer="949" from-port="3" to-layer="950" to-port="0" />
		<edge from-layer="950" from-port="2" to-layer="957" to-port="1" />
		<edge from-layer="951" from-port="0" to-layer="957" to-port="2" />
		<edge from-layer="952" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="953" from-port="0" to-layer="956" to-port="2" />
		<edge from-layer="954" from-port="0" to-layer="956" to-port="3" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="4" />
		<edge from-layer="956" from-port="5" to-layer="957" to-port="3" />
		<edge from-layer="957" from-port="4" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="963" to-port="0" />
		<edge from-layer="961" from-port="1" to-layer="963" to-port="1" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="2" />
		<edge from-layer="963" from-port="3" to-layer="972" to-port="1" />
		<edge from-layer="963" from-port="3" to-layer="974" to-port="1" />
		<edge from-layer="963" from-port="3" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="970" from-port="1" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="976" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="979" from-port="1" to-layer="981" to-port="1" />
		<edge from-layer="980" from-port="0" to-layer="981" to-port="2" />
		<edge from-layer="981" from-port="3" to-layer="982" to-port="1" />
		<edge from-layer="981" from-port="3" to-layer="990" to-port="1" />
		<edge from-layer="981" from-port="3" to-layer="992" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="0" />
		<edge from-layer="988" from-port="1" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="2" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="2" to-layer="1062" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="995" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="999" to-port="0" />
		<edge from-layer="997" from-port="1" to-layer="999" to-port="1" />
		<edge from-layer="998" from-port="0" to-layer="999" to-port="2" />
		<edge from-layer="999" from-port="3" to-layer="1000" to-port="1" />
		<edge from-layer="999" from-port="3" to-layer="1010" to-port="1" />
		<edge from-layer="999" from-port="3" to-layer="1008" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1006" from-port="1" to-layer="1007" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="1" />
		<edge from-layer="1009" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1012" from-port="1" to-layer="1027" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1013" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1014" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1014" from-port="1" to-layer="1024" to-port="0" />
		<edge from-layer="1015" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="2" />
		<edge from-layer="1017" from-port="3" to-layer="1018" to-port="0" />
		<edge from-layer="1018" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="1019" from-port="0" to-layer="1025" to-port="2" />
		<edge from-layer="1020" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="1021" from-port="0" to-layer="1024" to-port="2" />
		<edge from-layer="1022" from-port="0" to-layer="1024" to-port="3" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="4" />
		<edge from-layer="1024" from-port="5" to-layer="1025" to-port="3" />
		<edge from-layer="1025" from-port="4" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1028" from-port="0" to-layer="1031" to-port="0" />
		<edge from-layer="1029" from-port="1" to-layer="1031" to-port="1" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="2" />
		<edge from-layer="1031" from-port="3" to-layer="1032" to-port="1" />
		<edge from-layer="1031" from-port="3" to-layer="1042" to-port="1" />
		<edge from-layer="1031" from-port="3" to-layer="1040" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="1" />
		<edge from-layer="1035" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1037" to-port="1" />
		<edge from-layer="1037" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1038" from-port="1" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="1040" from-port="2" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="2" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1044" from-port="1" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1049" to-port="0" />
		<edge from-layer="1047" from-port="1" to-layer="1049" to-port="1" />
		<edge from-layer="1048" from-port="0" to-layer="1049" to-port="2" />
		<edge from-layer="1049" from-port="3" to-layer="1058" to-port="1" />
		<edge from-layer="1049" from-port="3" to-layer="1050" to-port="1" />
		<edge from-layer="1049" from-port="3" to-layer="1060" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1058" from-port="2" to-layer="1059" to-port="1" />
		<edge from-layer="1059" from-port="2" to-layer="1061" to-port="0" />
		<edge from-layer="1060" from-port="2" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1062" to-port="0" />
		<edge from-layer="1062" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1063" from-port="2" to-layer="1071" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1067" to-port="0" />
		<edge from-layer="1065" from-port="1" to-layer="1067" to-port="1" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="2" />
		<edge from-layer="1067" from-port="3" to-layer="1068" to-port="1" />
		<edge from-layer="1067" from-port="3" to-layer="1076" to-port="1" />
		<edge from-layer="1067" from-port="3" to-layer="1078" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="2" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1086" to-port="1" />
		<edge from-layer="1081" from-port="0" to-layer="1093" to-port="0" />
		<edge from-layer="1082" from-port="1" to-layer="1085" to-port="0" />
		<edge from-layer="1082" from-port="1" to-layer="1092" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="2" />
		<edge from-layer="1085" from-port="3" to-layer="1086" to-port="0" />
		<edge from-layer="1086" from-port="2" to-layer="1093" to-port="1" />
		<edge from-layer="1087" from-port="0" to-layer="1093" to-port="2" />
		<edge from-layer="1088" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1089" from-port="0" to-layer="1092" to-port="2" />
		<edge from-layer="1090" from-port="0" to-layer="1092" to-port="3" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="4" />
		<edge from-layer="1092" from-port="5" to-layer="1093" to-port="3" />
		<edge from-layer="1093" from-port="4" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1096" from-port="0" to-layer="1099" to-port="0" />
		<edge from-layer="1097" from-port="1" to-layer="1099" to-port="1" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="2" />
		<edge from-layer="1099" from-port="3" to-layer="1108" to-port="1" />
		<edge from-layer="1099" from-port="3" to-layer="1100" to-port="1" />
		<edge from-layer="1099" from-port="3" to-layer="1110" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1101" from-port="0" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1106" from-port="1" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="1" to-layer="1114" to-port="0" />
		<edge from-layer="1112" from-port="1" to-layer="1131" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="1117" from-port="1" to-layer="1119" to-port="1" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="2" />
		<edge from-layer="1119" from-port="3" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1122" from-port="1" to-layer="1123" to-port="0" />
		<edge from-layer="1123" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="1125" from-port="1" to-layer="1127" to-port="1" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="2" />
		<edge from-layer="1127" from-port="3" to-layer="1128" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="1" to-layer="1131" to-port="1" />
		<edge from-layer="1131" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1132" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1136" to-port="0" />
		<edge from-layer="1134" from-port="1" to-layer="1136" to-port="1" />
		<edge from-layer="1135" from-port="0" to-layer="1136" to-port="2" />
		<edge from-layer="1136" from-port="3" to-layer="1137" to-port="1" />
		<edge from-layer="1136" from-port="3" to-layer="1147" to-port="1" />
		<edge from-layer="1136" from-port="3" to-layer="1145" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1143" from-port="1" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="2" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1149" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1153" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1153" to-port="1" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="2" />
		<edge from-layer="1153" from-port="3" to-layer="1154" to-port="1" />
		<edge from-layer="1153" from-port="3" to-layer="1162" to-port="1" />
		<edge from-layer="1153" from-port="3" to-layer="1164" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1157" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1159" to-port="1" />
		<edge from-layer="1159" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="1" to-layer="1161" to-port="1" />
		<edge from-layer="1161" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1166" from-port="1" to-layer="1181" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1179" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1168" from-port="1" to-layer="1171" to-port="0" />
		<edge from-layer="1168" from-port="1" to-layer="1178" to-port="0" />
		<edge from-layer="1169" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="2" />
		<edge from-layer="1171" from-port="3" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1179" to-port="1" />
		<edge from-layer="1173" from-port="0" to-layer="1179" to-port="2" />
		<edge from-layer="1174" from-port="0" to-layer="1178" to-port="1" />
		<edge from-layer="1175" from-port="0" to-layer="1178" to-port="2" />
		<edge from-layer="1176" from-port="0" to-layer="1178" to-port="3" />
		<edge from-layer="1177" from-port="0" to-layer="1178" to-port="4" />
		<edge from-layer="1178" from-port="5" to-layer="1179" to-port="3" />
		<edge from-layer="1179" from-port="4" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="1" />
		<edge from-layer="1181" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1182" from-port="0" to-layer="1185" to-port="0" />
		<edge from-layer="1183" from-port="1" to-layer="1185" to-port="1" />
		<edge from-layer="1184" from-port="0" to-layer="1185" to-port="2" />
		<edge from-layer="1185" from-port="3" to-layer="1186" to-port="1" />
		<edge from-layer="1185" from-port="3" to-layer="1196" to-port="1" />
		<edge from-layer="1185" from-port="3" to-layer="1194" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1187" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1195" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="0" />
		<edge from-layer="1192" from-port="1" to-layer="1193" to-port="1" />
		<edge from-layer="1193" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1194" from-port="2" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1197" to-port="0" />
		<edge from-layer="1196" from-port="2" to-layer="1197" to-port="1" />
		<edge from-layer="1197" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1198" from-port="1" to-layer="1217" to-port="0" />
		<edge from-layer="1198" from-port="1" to-layer="1200" to-port="0" />
		<edge from-layer="1199" from-port="0" to-layer="1200" to-port="1" />
		<edge from-layer="1200" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1201" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1205" to-port="0" />
		<edge from-layer="1203" from-port="1" to-layer="1205" to-port="1" />
		<edge from-layer="1204" from-port="0" to-layer="1205" to-port="2" />
		<edge from-layer="1205" from-port="3" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1208" from-port="1" to-layer="1209" to-port="0" />
		<edge from-layer="1209" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1213" to-port="0" />
		<edge from-layer="1211" from-port="1" to-layer="1213" to-port="1" />
		<edge from-layer="1212" from-port="0" to-layer="1213" to-port="2" />
		<edge from-layer="1213" from-port="3" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1216" from-port="1" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1218" from-port="2" to-layer="1226" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1222" to-port="0" />
		<edge from-layer="1220" from-port="1" to-layer="1222" to-port="1" />
		<edge from-layer="1221" from-port="0" to-layer="1222" to-port="2" />
		<edge from-layer="1222" from-port="3" to-layer="1233" to-port="1" />
		<edge from-layer="1222" from-port="3" to-layer="1223" to-port="1" />
		<edge from-layer="1222" from-port="3" to-layer="1231" to-port="1" />
		<edge from-layer="1223" from-port="2" to-layer="1225" to-port="0" />
		<edge from-layer="1224" from-port="0" to-layer="1225" to-port="1" />
		<edge from-layer="1225" from-port="2" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1232" to-port="0" />
		<edge from-layer="1227" from-port="0" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1229" from-port="1" to-layer="1230" to-port="1" />
		<edge from-layer="1230" from-port="2" to-layer="1231" to-port="0" />
		<edge from-layer="1231" from-port="2" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1234" to-port="0" />
		<edge from-layer="1233" from-port="2" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1235" to-port="0" />
		<edge from-layer="1235" from-port="2" to-layer="1679" to-port="0" />
		<edge from-layer="1235" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1236" from-port="2" to-layer="1244" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1240" to-port="0" />
		<edge from-layer="1238" from-port="1" to-layer="1240" to-port="1" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="2" />
		<edge from-layer="1240" from-port="3" to-layer="1249" to-port="1" />
		<edge from-layer="1240" from-port="3" to-layer="1241" to-port="1" />
		<edge from-layer="1240" from-port="3" to-layer="1251" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1243" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1243" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1251" from-port="2" to-layer="1252" to-port="1" />
		<edge from-layer="1252" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1253" from-port="1" to-layer="1268" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1259" to-port="1" />
		<edge from-layer="1254" from-port="0" to-layer="1266" to-port="0" />
		<edge from-layer="1255" from-port="1" to-layer="1265" to-port="0" />
		<edge from-layer="1255" from-port="1" to-layer="1258" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="2" />
		<edge from-layer="1258" from-port="3" to-layer="1259" to-port="0" />
		<edge from-layer="1259" from-port="2" to-layer="1266" to-port="1" />
		<edge from-layer="1260" from-port="0" to-layer="1266" to-port="2" />
		<edge from-layer="1261" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1262" from-port="0" to-layer="1265" to-port="2" />
		<edge from-layer="1263" from-port="0" to-layer="1265" to-port="3" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="4" />
		<edge from-layer="1265" from-port="5" to-layer="1266" to-port="3" />
		<edge from-layer="1266" from-port="4" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1272" to-port="0" />
		<edge from-layer="1270" from-port="1" to-layer="1272" to-port="1" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="2" />
		<edge from-layer="1272" from-port="3" to-layer="1281" to-port="1" />
		<edge from-layer="1272" from-port="3" to-layer="1273" to-port="1" />
		<edge from-layer="1272" from-port="3" to-layer="1283" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1276" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1282" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1279" to-port="0" />
		<edge from-layer="1279" from-port="1" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1281" to-port="0" />
		<edge from-layer="1281" from-port="2" to-layer="1282" to-port="1" />
		<edge from-layer="1282" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1283" from-port="2" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1285" from-port="1" to-layer="1287" to-port="0" />
		<edge from-layer="1285" from-port="1" to-layer="1304" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1288" from-port="2" to-layer="1294" to-port="0" />
		<edge from-layer="1289" from-port="0" to-layer="1292" to-port="0" />
		<edge from-layer="1290" from-port="1" to-layer="1292" to-port="1" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="2" />
		<edge from-layer="1292" from-port="3" to-layer="1293" to-port="1" />
		<edge from-layer="1293" from-port="2" to-layer="1294" to-port="1" />
		<edge from-layer="1294" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1295" from-port="1" to-layer="1296" to-port="0" />
		<edge from-layer="1296" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1300" to-port="0" />
		<edge from-layer="1298" from-port="1" to-layer="1300" to-port="1" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="2" />
		<edge from-layer="1300" from-port="3" to-layer="1301" to-port="1" />
		<edge from-layer="1301" from-port="2" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1303" from-port="1" to-layer="1304" to-port="1" />
		<edge from-layer="1304" from-port="2" to-layer="1305" to-port="0" />
		<edge from-layer="1305" from-port="2" to-layer="1313" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1309" to-port="0" />
		<edge from-layer="1307" from-port="1" to-layer="1309" to-port="1" />
		<edge from-layer="1308" from-port="0" to-layer="1309" to-port="2" />
		<edge from-layer="1309" from-port="3" to-layer="1310" to-port="1" />
		<edge from-layer="1309" from-port="3" to-layer="1320" to-port="1" />
		<edge from-layer="1309" from-port="3" to-layer="1318" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1316" to-port="0" />
		<edge from-layer="1316" from-port="1" to-layer="1317" to-port="1" />
		<edge from-layer="1317" from-port="2" to-layer="1318" to-port="0" />
		<edge from-layer="1318" from-port="2" to-layer="1319" to-port="1" />
		<edge from-layer="1319" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1320" from-port="2" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1408" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1322" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1326" to-port="0" />
		<edge from-layer="1324" from-port="1" to-layer="1326" to-port="1" />
		<edge from-layer="1325" from-port="0" to-layer="1326" to-port="2" />
		<edge from-layer="1326" from-port="3" to-layer="1327" to-port="1" />
		<edge from-layer="1326" from-port="3" to-layer="1335" to-port="1" />
		<edge from-layer="1326" from-port="3" to-layer="1337" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1328" from-port="0" to-layer="1329" to-port="1" />
		<edge from-layer="1329" from-port="2" to-layer="1330" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1333" to-port="0" />
		<edge from-layer="1333" from-port="1" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="0" />
		<edge from-layer="1335" from-port="2" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="2" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1339" from-port="1" to-layer="1354" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1340" from-port="0" to-layer="1352" to-port="0" />
		<edge from-layer="1341" from-port="1" to-layer="1344" to-port="0" />
		<edge from-layer="1341" from-port="1" to-layer="1351" to-port="0" />
		<edge from-layer="1342" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="1343" from-port="0" to-layer="1344" to-port="2" />
		<edge from-layer="1344" from-port="3" to-layer="1345" to-port="0" />
		<edge from-layer="1345" from-port="2" to-layer="1352" to-port="1" />
		<edge from-layer="1346" from-port="0" to-layer="1352" to-port="2" />
		<edge from-layer="1347" from-port="0" to-layer="1351" to-port="1" />
		<edge from-layer="1348" from-port="0" to-layer="1351" to-port="2" />
		<edge from-layer="1349" from-port="0" to-layer="1351" to-port="3" />
		<edge from-layer="1350" from-port="0" to-layer="1351" to-port="4" />
		<edge from-layer="1351" from-port="5" to-layer="1352" to-port="3" />
		<edge from-layer="1352" from-port="4" to-layer="1353" to-port="1" />
		<edge from-layer="1353" from-port="2" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1358" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1358" to-port="1" />
		<edge from-layer="1357" from-port="0" to-layer="1358" to-port="2" />
		<edge from-layer="1358" from-port="3" to-layer="1359" to-port="1" />
		<edge from-layer="1358" from-port="3" to-layer="1367" to-port="1" />
		<edge from-layer="1358" from-port="3" to-layer="1369" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1361" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1364" to-port="1" />
		<edge from-layer="1364" from-port="2" to-layer="1365" to-port="0" />
		<edge from-layer="1365" from-port="1" to-layer="1366" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1367" to-port="0" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="1" />
		<edge from-layer="1368" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1369" from-port="2" to-layer="1370" to-port="1" />
		<edge from-layer="1370" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1390" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1373" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1373" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1374" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1378" to-port="0" />
		<edge from-layer="1376" from-port="1" to-layer="1378" to-port="1" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="2" />
		<edge from-layer="1378" from-port="3" to-layer="1379" to-port="1" />
		<edge from-layer="1379" from-port="2" to-layer="1380" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1381" to-port="0" />
		<edge from-layer="1381" from-port="1" to-layer="1382" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1388" to-port="0" />
		<edge from-layer="1383" from-port="0" to-layer="1386" to-port="0" />
		<edge from-layer="1384" from-port="1" to-layer="1386" to-port="1" />
		<edge from-layer="1385" from-port="0" to-layer="1386" to-port="2" />
		<edge from-layer="1386" from-port="3" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1388" to-port="1" />
		<edge from-layer="1388" from-port="2" to-layer="1389" to-port="0" />
		<edge from-layer="1389" from-port="1" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1391" from-port="2" to-layer="1399" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1395" to-port="0" />
		<edge from-layer="1393" from-port="1" to-layer="1395" to-port="1" />
		<edge from-layer="1394" from-port="0" to-layer="1395" to-port="2" />
		<edge from-layer="1395" from-port="3" to-layer="1406" to-port="1" />
		<edge from-layer="1395" from-port="3" to-layer="1404" to-port="1" />
		<edge from-layer="1395" from-port="3" to-layer="1396" to-port="1" />
		<edge from-layer="1396" from-port="2" to-layer="1398" to-port="0" />
		<edge from-layer="1397" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="1" />
		<edge from-layer="1399" from-port="2" to-layer="1405" to-port="0" />
		<edge from-layer="1400" from-port="0" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1402" from-port="1" to-layer="1403" to-port="1" />
		<edge from-layer="1403" from-port="2" to-layer="1404" to-port="0" />
		<edge from-layer="1404" from-port="2" to-layer="1405" to-port="1" />
		<edge from-layer="1405" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1406" from-port="2" to-layer="1407" to-port="1" />
		<edge from-layer="1407" from-port="2" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="2" to-layer="1409" to-port="0" />
		<edge from-layer="1408" from-port="2" to-layer="1495" to-port="1" />
		<edge from-layer="1409" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1410" from-port="0" to-layer="1413" to-port="0" />
		<edge from-layer="1411" from-port="1" to-layer="1413" to-port="1" />
		<edge from-layer="1412" from-port="0" to-layer="1413" to-port="2" />
		<edge from-layer="1413" from-port="3" to-layer="1414" to-port="1" />
		<edge from-layer="1413" from-port="3" to-layer="1424" to-port="1" />
		<edge from-layer="1413" from-port="3" to-layer="1422" to-port="1" />
		<edge from-layer="1414" from-port="2" to-layer="1416" to-port="0" />
		<edge from-layer="1415" from-port="0" to-layer="1416" to-port="1" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1418" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1420" from-port="1" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1426" from-port="1" to-layer="1441" to-port="0" />
		<edge from-layer="1427" from-port="0" to-layer="1439" to-port="0" />
		<edge from-layer="1427" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1428" from-port="1" to-layer="1438" to-port="0" />
		<edge from-layer="1428" from-port="1" to-layer="1431" to-port="0" />
		<edge from-layer="1429" from-port="0" to-layer="1431" to-port="1" />
		<edge from-layer="1430" from-port="0" to-layer="1431" to-port="2" />
		<edge from-layer="1431" from-port="3" to-layer="1432" to-port="0" />
		<edge from-layer="1432" from-port="2" to-layer="1439" to-port="1" />
		<edge from-layer="1433" from-port="0" to-layer="1439" to-port="2" />
		<edge from-layer="1434" from-port="0" to-layer="1438" to-port="1" />
		<edge from-layer="1435" from-port="0" to-layer="1438" to-port="2" />
		<edge from-layer="1436" from-port="0" to-layer="1438" to-port="3" />
		<edge from-layer="1437" from-port="0" to-layer="1438" to-port="4" />
		<edge from-layer="1438" from-port="5" to-layer="1439" to-port="3" />
		<edge from-layer="1439" from-port="4" to-layer="1440" to-port="1" />
		<edge from-layer="1440" from-port="2" to-layer="1441" to-port="1" />
		<edge from-layer="1441" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1442" from-port="0" to-layer="1445" to-port="0" />
		<edge from-layer="1443" from-port="1" to-layer="1445" to-port="1" />
		<edge from-layer="1444" from-port="0" to-layer="1445" to-port="2" />
		<edge from-layer="1445" from-port="3" to-layer="1446" to-port="1" />
		<edge from-layer="1445" from-port="3" to-layer="1454" to-port="1" />
		<edge from-layer="1445" from-port="3" to-layer="1456" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1447" from-port="0" to-layer="1448" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="1" />
		<edge from-layer="1449" from-port="2" to-layer="1455" to-port="0" />
		<edge from-layer="1450" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="1451" from-port="2" to-layer="1452" to-port="0" />
		<edge from-layer="1452" from-port="1" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1455" to-port="1" />
		<edge from-layer="1455" from-port="2" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="2" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1458" from-port="1" to-layer="1460" to-port="0" />
		<edge from-layer="1458" from-port="1" to-layer="1477" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1461" from-port="2" to-layer="1467" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1465" to-port="0" />
		<edge from-layer="1463" from-port="1" to-layer="1465" to-port="1" />
		<edge from-layer="1464" from-port="0" to-layer="1465" to-port="2" />
		<edge from-layer="1465" from-port="3" to-layer="1466" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1467" to-port="1" />
		<edge from-layer="1467" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1468" from-port="1" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="2" to-layer="1475" to-port="0" />
		<edge from-layer="1470" from-port="0" to-layer="1473" to-port="0" />
		<edge from-layer="1471" from-port="1" to-layer="1473" to-port="1" />
		<edge from-layer="1472" from-port="0" to-layer="1473" to-port="2" />
		<edge from-layer="1473" from-port="3" to-layer="1474" to-port="1" />
		<edge from-layer="1474" from-port="2" to-layer="1475" to-port="1" />
		<edge from-layer="1475" from-port="2" to-layer="1476" to-port="0" />
		<edge from-layer="1476" from-port="1" to-layer="1477" to-port="1" />
		<edge from-layer="1477" from-port="2" to-layer="1478" to-port="0" />
		<edge from-layer="1478" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1482" to-port="0" />
		<edge from-layer="1480" from-port="1" to-layer="1482" to-port="1" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="2" />
		<edge from-layer="1482" from-port="3" to-layer="1493" to-port="1" />
		<edge from-layer="1482" from-port="3" to-layer="1491" to-port="1" />
		<edge from-layer="1482" from-port="3" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1485" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1485" to-port="1" />
		<edge from-layer="1485" from-port="2" to-layer="1486" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1487" from-port="0" to-layer="1488" to-port="1" />
		<edge from-layer="1488" from-port="2" to-layer="1489" to-port="0" />
		<edge from-layer="1489" from-port="1" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="0" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="1" />
		<edge from-layer="1492" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1495" to-port="0" />
		<edge from-layer="1495" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1496" from-port="2" to-layer="1504" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1500" to-port="0" />
		<edge from-layer="1498" from-port="1" to-layer="1500" to-port="1" />
		<edge from-layer="1499" from-port="0" to-layer="1500" to-port="2" />
		<edge from-layer="1500" from-port="3" to-layer="1511" to-port="1" />
		<edge from-layer="1500" from-port="3" to-layer="1501" to-port="1" />
		<edge from-layer="1500" from-port="3" to-layer="1509" to-port="1" />
		<edge from-layer="1501" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1504" to-port="1" />
		<edge from-layer="1504" from-port="2" to-layer="1510" to-port="0" />
		<edge from-layer="1505" from-port="0" to-layer="1506" to-port="1" />
		<edge from-layer="1506" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1507" from-port="1" to-layer="1508" to-port="1" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="0" />
		<edge from-layer="1509" from-port="2" to-layer="1510" to-port="1" />
		<edge from-layer="1510" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1511" from-port="2" to-layer="1512" to-port="1" />
		<edge from-layer="1512" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1513" from-port="1" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="2" to-layer="1522" to-port="0" />
		<edge from-layer="1515" from-port="0" to-layer="1518" to-port="0" />
		<edge from-layer="1516" from-port="1" to-layer="1518" to-port="1" />
		<edge from-layer="1517" from-port="0" to-layer="1518" to-port="2" />
		<edge from-layer="1518" from-port="3" to-layer="1529" to-port="1" />
		<edge from-layer="1518" from-port="3" to-layer="1519" to-port="1" />
		<edge from-layer="1518" from-port="3" to-layer="1527" to-port="1" />
		<edge from-layer="1519" from-port="2" to-layer="1521" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1521" to-port="1" />
		<edge from-layer="1521" from-port="2" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1523" from-port="0" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1525" to-port="0" />
		<edge from-layer="1525" from-port="1" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1527" to-port="0" />
		<edge from-layer="1527" from-port="2" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="2" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1531" to-port="0" />
		<edge from-layer="1531" from-port="1" to-layer="1553" to-port="0" />
		<edge from-layer="1531" from-port="1" to-layer="1546" to-port="0" />
		<edge from-layer="1532" from-port="0" to-layer="1544" to-port="0" />
		<edge from-layer="1532" from-port="0" to-layer="1537" to-port="1" />
		<edge from-layer="1533" from-port="1" to-layer="1543" to-port="0" />
		<edge from-layer="1533" from-port="1" to-layer="1536" to-port="0" />
		<edge from-layer="1534" from-port="0" to-layer="1536" to-port="1" />
		<edge from-layer="1535" from-port="0" to-layer="1536" to-port="2" />
		<edge from-layer="1536" from-port="3" to-layer="1537" to-port="0" />
		<edge from-layer="1537" from-port="2" to-layer="1544" to-port="1" />
		<edge from-layer="1538" from-port="0" to-layer="1544" to-port="2" />
		<edge from-layer="1539" from-port="0" to-layer="1543" to-port="1" />
		<edge from-layer="1540" from-port="0" to-layer="1543" to-port="2" />
		<edge from-layer="1541" from-port="0" to-layer="1543" to-port="3" />
		<edge from-layer="1542" from-port="0" to-layer="1543" to-port="4" />
		<edge from-layer="1543" from-port="5" to-layer="1544" to-port="3" />
		<edge from-layer="1544" from-port="4" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1547" from-port="0" to-layer="1550" to-port="0" />
		<edge from-layer="1548" from-port="1" to-layer="1550" to-port="1" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="2" />
		<edge from-layer="1550" from-port="3" to-layer="1551" to-port="1" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1553" to-port="1" />
		<edge from-layer="1553" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1559" to-port="0" />
		<edge from-layer="1557" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="1558" from-port="0" to-layer="1559" to-port="1" />
		<edge from-layer="1559" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1562" to-port="0" />
		<edge from-layer="1562" from-port="2" to-layer="1563" to-port="0" />
		<edge from-layer="1563" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1563" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1564" from-port="1" to-layer="1569" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1569" to-port="1" />
		<edge from-layer="1566" from-port="0" to-layer="1569" to-port="2" />
		<edge from-layer="1567" from-port="0" to-layer="1569" to-port="3" />
		<edge from-layer="1568" from-port="0" to-layer="1569" to-port="4" />
		<edge from-layer="1569" from-port="5" to-layer="1571" to-port="0" />
		<edge from-layer="1570" from-port="0" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1574" to-port="0" />
		<edge from-layer="1573" from-port="0" to-layer="1574" to-port="1" />
		<edge from-layer="1574" from-port="2" to-layer="1577" to-port="0" />
		<edge from-layer="1574" from-port="2" to-layer="1579" to-port="0" />
		<edge from-layer="1574" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1575" from-port="0" to-layer="1577" to-port="1" />
		<edge from-layer="1576" from-port="0" to-layer="1579" to-port="2" />
		<edge from-layer="1576" from-port="0" to-layer="1581" to-port="2" />
		<edge from-layer="1576" from-port="0" to-layer="1577" to-port="2" />
		<edge from-layer="1577" from-port="3" to-layer="1582" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="3" to-layer="1582" to-port="1" />
		<edge from-layer="1580" from-port="0" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="3" to-layer="1582" to-port="2" />
		<edge from-layer="1582" from-port="3" to-layer="1584" to-port="0" />
		<edge from-layer="1583" from-port="0" to-layer="1584" to-port="1" />
		<edge from-layer="1584" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1585" from-port="0" to-layer="1586" to-port="1" />
		<edge from-layer="1586" from-port="2" to-layer="1587" to-port="0" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="0" />
		<edge from-layer="1588" from-port="2" to-layer="1589" to-port="1" />
		<edge from-layer="1589" from-port="2" to-layer="1599" to-port="0" />
		<edge from-layer="1589" from-port="2" to-layer="1591" to-port="0" />
		<edge from-layer="1590" from-port="0" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1592" from-port="2" to-layer="1593" to-port="0" />
		<edge from-layer="1593" from-port="2" to-layer="1594" to-port="0" />
		<edge from-layer="1594" from-port="2" to-layer="1595" to-port="0" />
		<edge from-layer="1595" from-port="2" to-layer="1596" to-port="0" />
		<edge from-layer="1596" from-port="1" to-layer="1597" to-port="0" />
		<edge from-layer="1597" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1598" from-port="2" to-layer="1599" to-port="1" />
		<edge from-layer="1599" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1600" from-port="0" to-layer="1601" to-port="1" />
		<edge from-layer="1601" from-port="2" to-layer="1603" to-port="0" />
		<edge from-layer="1602" from-port="0" to-layer="1603" to-port="1" />
		<edge from-layer="1603" from-port="2" to-layer="1625" to-port="0" />
		<edge from-layer="1603" from-port="2" to-layer="1618" to-port="0" />
		<edge from-layer="1604" from-port="0" to-layer="1609" to-port="1" />
		<edge from-layer="1604" from-port="0" to-layer="1616" to-port="0" />
		<edge from-layer="1605" from-port="1" to-layer="1608" to-port="0" />
		<edge from-layer="1605" from-port="1" to-layer="1615" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1608" to-port="1" />
		<edge from-layer="1607" from-port="0" to-layer="1608" to-port="2" />
		<edge from-layer="1608" from-port="3" to-layer="1609" to-port="0" />
		<edge from-layer="1609" from-port="2" to-layer="1616" to-port="1" />
		<edge from-layer="1610" from-port="0" to-layer="1616" to-port="2" />
		<edge from-layer="1611" from-port="0" to-layer="1615" to-port="1" />
		<edge from-layer="1612" from-port="0" to-layer="1615" to-port="2" />
		<edge from-layer="1613" from-port="0" to-layer="1615" to-port="3" />
		<edge from-layer="1614" from-port="0" to-layer="1615" to-port="4" />
		<edge from-layer="1615" from-port="5" to-layer="1616" to-port="3" />
		<edge from-layer="1616" from-port="4" to-layer="1617" to-port="1" />
		<edge from-layer="1617" from-port="2" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1619" from-port="0" to-layer="1622" to-port="0" />
		<edge from-layer="1620" from-port="1" to-layer="1622" to-port="1" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="2" />
		<edge from-layer="1622" from-port="3" to-layer="1623" to-port="1" />
		<edge from-layer="1623" from-port="2" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1625" to-port="1" />
		<edge from-layer="1625" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1626" from-port="0" to-layer="1627" to-port="1" />
		<edge from-layer="1627" from-port="2" to-layer="1629" to-port="0" />
		<edge from-layer="1628" from-port="0" to-layer="1629" to-port="1" />
		<edge from-layer="1629" from-port="2" to-layer="1661" to-port="0" />
		<edge from-layer="1629" from-port="2" to-layer="1631" to-port="0" />
		<edge from-layer="1630" from-port="0" to-layer="1631" to-port="1" />
		<edge from-layer="1631" from-port="2" to-layer="1632" to-port="0" />
		<edge from-layer="1632" from-port="2" to-layer="1633" to-port="0" />
		<edge from-layer="1633" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1634" from-port="2" to-layer="1635" to-port="0" />
		<edge from-layer="1635" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1635" from-port="2" to-layer="1644" to-port="0" />
		<edge from-layer="1636" from-port="1" to-layer="1641" to-port="0" />
		<edge from-layer="1637" from-port="0" to-layer="1641" to-port="1" />
		<edge from-layer="1638" from-port="0" to-layer="1641" to-port="2" />
		<edge from-layer="1639" from-port="0" to-layer="1641" to-port="3" />
		<edge from-layer="1640" from-port="0" to-layer="1641" to-port="4" />
		<edge from-layer="1641" from-port="5" to-layer="1643" to-port="0" />
		<edge from-layer="1642" from-port="0" to-layer="1643" to-port="1" />
		<edge from-layer="1643" from-port="2" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1646" to-port="0" />
		<edge from-layer="1645" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1653" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1651" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1649" to-port="1" />
		<edge from-layer="1648" from-port="0" to-layer="1653" to-port="2" />
		<edge from-layer="1648" from-port="0" to-layer="1651" to-port="2" />
		<edge from-layer="1648" from-port="0" to-layer="1649" to-port="2" />
		<edge from-layer="1649" from-port="3" to-layer="1654" to-port="0" />
		<edge from-layer="1650" from-port="0" to-layer="1651" to-port="1" />
		<edge from-layer="1651" from-port="3" to-layer="1654" to-port="1" />
		<edge from-layer="1652" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1653" from-port="3" to-layer="1654" to-port="2" />
		<edge from-layer="1654" from-port="3" to-layer="1656" to-port="0" />
		<edge from-layer="1655" from-port="0" to-layer="1656" to-port="1" />
		<edge from-layer="1656" from-port="2" to-layer="1658" to-port="0" />
		<edge from-layer="1657" from-port="0" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1659" to-port="0" />
		<edge from-layer="1659" from-port="2" to-layer="1660" to-port="0" />
		<edge from-layer="1660" from-port="2" to-layer="1661" to-port="1" />
		<edge from-layer="1661" from-port="2" to-layer="1671" to-port="0" />
		<edge from-layer="1661" from-port="2" to-layer="1663" to-port="0" />
		<edge from-layer="1662" from-port="0" to-layer="1663" to-port="1" />
		<edge from-layer="1663" from-port="2" to-layer="1664" to-port="0" />
		<edge from-layer="1664" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1665" from-port="2" to-layer="1666" to-port="0" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="0" />
		<edge from-layer="1667" from-port="2" to-layer="1668" to-port="0" />
		<edge from-layer="1668" from-port="1" to-layer="1669" to-port="0" />
		<edge from-layer="1669" from-port="2" to-layer="1670" to-port="0" />
		<edge from-layer="1670" from-port="2" to-layer="1671" to-port="1" />
		<edge from-layer="1671" from-port="2" to-layer="1673" to-port="0" />
		<edge from-layer="1672" from-port="0" to-layer="1673" to-port="1" />
		<edge from-layer="1673" from-port="2" to-layer="1675" to-port="0" />
		<edge from-layer="1674" from-port="0" to-layer="1675" to-port="1" />
		<edge from-layer="1675" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1676" from-port="0" to-layer="1678" to-port="1" />
		<edge from-layer="1677" from-port="0" to-layer="1678" to-port="2" />
		<edge from-layer="1678" from-port="3" to-layer="1679" to-port="1" />
		<edge from-layer="1679" from-port="2" to-layer="1680" to-port="0" />
		<edge from-layer="1680" from-port="2" to-layer="1688" to-port="0" />
		<edge from-layer="1681" from-port="0" to-layer="1684" to-port="0" />
		<edge from-layer="1682" from-port="1" to-layer="1684" to-port="1" />
		<edge from-layer="1683" from-port="0" to-layer="1684" to-port="2" />
		<edge from-layer="1684" from-port="3" to-layer="1695" to-port="1" />
		<edge from-layer="1684" from-port="3" to-layer="1693" to-port="1" />
		<edge from-layer="1684" from-port="3" to-layer="1685" to-port="1" />
		<edge from-layer="1685" from-port="2" to-layer="1687" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1687" to-port="1" />
		<edge from-layer="1687" from-port="2" to-layer="1688" to-port="1" />
		<edge from-layer="1688" from-port="2" to-layer="1694" to-port="0" />
		<edge from-layer="1689" from-port="0" to-layer="1690" to-port="1" />
		<edge from-layer="1690" from-port="2" to-layer="1691" to-port="0" />
		<edge from-layer="1691" from-port="1" to-layer="1692" to-port="1" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="0" />
		<edge from-layer="1693" from-port="2" to-layer="1694" to-port="1" />
		<edge from-layer="1694" from-port="2" to-layer="1696" to-port="0" />
		<edge from-layer="1695" from-port="2" to-layer="1696" to-port="1" />
		<edge from-layer="1696" from-port="2" to-layer="1697" to-port="0" />
		<edge from-layer="1697" from-port="1" to-layer="1698" to-port="0" />
		<edge from-layer="1698" from-port="2" to-layer="1706" to-port="0" />
		<edge from-layer="1699" from-port="0" to-layer="1702" to-port="0" />
		<edge from-layer="1700" from-port="1" to-layer="1702" to-port="1" />
		<edge from-layer="1701" from-port="0" to-layer="1702" to-port="2" />
		<edge from-layer="1702" from-port="3" to-layer="1711" to-port="1" />
		<edge from-layer="1702" from-port="3" to-layer="1703" to-port="1" />
		<edge from-layer="1702" from-port="3" to-layer="1713" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1705" to-port="0" />
		<edge from-layer="1704" from-port="0" to-layer="1705" to-port="1" />
		<edge from-layer="1705" from-port="2" to-layer="1706" to-port="1" />
		<edge from-layer="1706" from-port="2" to-layer="1712" to-port="0" />
		<edge from-layer="1707" from-port="0" to-layer="1708" to-port="1" />
		<edge from-layer="1708" from-port="2" to-layer="1709" to-port="0" />
		<edge from-layer="1709" from-port="1" to-layer="1710" to-port="1" />
		<edge from-layer="1710" from-port="2" to-layer="1711" to-port="0" />
		<edge from-layer="1711" from-port="2" to-layer="1712" to-port="1" />
		<edge from-layer="1712" from-port="2" to-layer="1714" to-port="0" />
		<edge from-layer="1713" from-port="2" to-layer="1714" to-port="1" />
		<edge from-layer="1714" from-port="2" to-layer="1715" to-port="0" />
		<edge from-layer="1715" from-port="1" to-layer="1718" to-port="0" />
		<edge from-layer="1716" from-port="0" to-layer="1718" to-port="1" />
		<edge from-layer="1717" from-port="0" to-layer="1718" to-port="2" />
		<edge from-layer="1718" from-port="3" to-layer="1719" to-port="1" />
		<edge from-layer="1719" from-port="2" to-layer="1720" to-port="0" />
		<edge from-layer="1720" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1721" from-port="0" to-layer="1724" to-port="0" />
		<edge from-layer="1722" from-port="1" to-layer="1724" to-port="1" />
		<edge from-layer="1723" from-port="0" to-layer="1724" to-port="2" />
		<edge from-layer="1724" from-port="3" to-layer="1725" to-port="1" />
		<edge from-layer="1724" from-port="3" to-layer="1733" to-port="1" />
		<edge from-layer="1724" from-port="3" to-layer="1735" to-port="1" />
		<edge from-layer="1725" from-port="2" to-layer="1727" to-port="0" />
		<edge from-layer="1726" from-port="0" to-layer="1727" to-port="1" />
		<edge from-layer="1727" from-port="2" to-layer="1728" to-port="1" />
		<edge from-layer="1728" from-port="2" to-layer="1734" to-port="0" />
		<edge from-layer="1729" from-port="0" to-layer="1730" to-port="1" />
		<edge from-layer="1730" from-port="2" to-layer="1731" to-port="0" />
		<edge from-layer="1731" from-port="1" to-layer="1732" to-port="1" />
		<edge from-layer="1732" from-port="2" to-layer="1733" to-port="0" />
		<edge from-layer="1733" from-port="2" to-layer="1734" to-port="1" />
		<edge from-layer="1734" from-port="2" to-layer="1736" to-port="0" />
		<edge from-layer="1735" from-port="2" to-layer="1736" to-port="1" />
		<edge from-layer="1736" from-port="2" to-layer="1737" to-port="0" />
		<edge from-layer="1737" from-port="1" to-layer="1740" to-port="0" />
		<edge from-layer="1738" from-port="0" to-layer="1740" to-port="1" />
		<edge from-layer="1739" from-port="0" to-layer="1740" to-port="2" />
		<edge from-layer="1740" from-port="3" to-layer="1741" to-port="1" />
		<edge from-layer="1741" from-port="2" to-layer="1742" to-port="0" />
		<edge from-layer="1742" from-port="2" to-layer="1750" to-port="0" />
		<edge from-layer="1743" from-port="0" to-layer="1746" to-port="0" />
		<edge from-layer="1744" from-port="1" to-layer="1746" to-port="1" />
		<edge from-layer="1745" from-port="0" to-layer="1746" to-port="2" />
		<edge from-layer="1746" from-port="3" to-layer="1747" to-port="1" />
		<edge from-layer="1746" from-port="3" to-layer="1757" to-port="1" />
		<edge from-layer="1746" from-port="3" to-layer="1755" to-port="1" />
		<edge from-layer="1747" from-port="2" to-layer="1749" to-port="0" />
		<edge from-layer="1748" from-port="0" to-layer="1749" to-port="1" />
		<edge from-layer="1749" from-port="2" to-layer="1750" to-port="1" />
		<edge from-layer="1750" from-port="2" to-layer="1756" to-port="0" />
		<edge from-layer="1751" from-port="0" to-layer="1752" to-port="1" />
		<edge from-layer="1752" from-port="2" to-layer="1753" to-port="0" />
		<edge from-layer="1753" from-port="1" to-layer="1754" to-port="1" />
		<edge from-layer="1754" from-port="2" to-layer="1755" to-port="0" />
		<edge from-layer="1755" from-port="2" to-layer="1756" to-port="1" />
		<edge from-layer="1756" from-port="2" to-layer="1758" to-port="0" />
		<edge from-layer="1757" from-port="2" to-layer="1758" to-port="1" />
		<edge from-layer="1758" from-port="2" to-layer="1759" to-port="0" />
		<edge from-layer="1759" from-port="1" to-layer="1762" to-port="0" />
		<edge from-layer="1760" from-port="0" to-layer="1762" to-port="1" />
		<edge from-layer="1761" from-port="0" to-layer="1762" to-port="2" />
		<edge from-layer="1762" from-port="3" to-layer="1763" to-port="1" />
		<edge from-layer="1763" from-port="2" to-layer="1764" to-port="0" />
		<edge from-layer="1764" from-port="2" to-layer="1772" to-port="0" />
		<edge from-layer="1765" from-port="0" to-layer="1768" to-port="0" />
		<edge from-layer="1766" from-port="1" to-layer="1768" to-port="1" />
		<edge from-layer="1767" from-port="0" to-layer="1768" to-port="2" />
		<edge from-layer="1768" from-port="3" to-layer="1769" to-port="1" />
		<edge from-layer="1768" from-port="3" to-layer="1779" to-port="1" />
		<edge from-layer="1768" from-port="3" to-layer="1777" to-port="1" />
		<edge from-layer="1769" from-port="2" to-layer="1771" to-port="0" />
		<edge from-layer="1770" from-port="0" to-layer="1771" to-port="1" />
		<edge from-layer="1771" from-port="2" to-layer="1772" to-port="1" />
		<edge from-layer="1772" from-port="2" to-layer="1778" to-port="0" />
		<edge from-layer="1773" from-port="0" to-layer="1774" to-port="1" />
		<edge from-layer="1774" from-port="2" to-layer="1775" to-port="0" />
		<edge from-layer="1775" from-port="1" to-layer="1776" to-port="1" />
		<edge from-layer="1776" from-port="2" to-layer="1777" to-port="0" />
		<edge from-layer="1777" from-port="2" to-layer="1778" to-port="1" />
		<edge from-layer="1778" from-port="2" to-layer="1780" to-port="0" />
		<edge from-layer="1779" from-port="2" to-layer="1780" to-port="1" />
		<edge from-layer="1780" from-port="2" to-layer="1781" to-port="0" />
		<edge from-layer="1781" from-port="1" to-layer="1782" to-port="0" />
		<edge from-layer="1782" from-port="2" to-layer="1788" to-port="0" />
		<edge from-layer="1783" from-port="0" to-layer="1786" to-port="0" />
		<edge from-layer="1784" from-port="1" to-layer="1786" to-port="1" />
		<edge from-layer="1785" from-port="0" to-layer="1786" to-port="2" />
		<edge from-layer="1786" from-port="3" to-layer="1787" to-port="1" />
		<edge from-layer="1787" from-port="2" to-layer="1788" to-port="1" />
		<edge from-layer="1788" from-port="2" to-layer="1791" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1791" to-port="1" />
		<edge from-layer="1790" from-port="0" to-layer="1791" to-port="2" />
		<edge from-layer="1791" from-port="3" to-layer="1792" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<sodzoo_model value="270005b5ac9dd30fbfde72c0ad08683f" />
	</rt_info>
</net>
