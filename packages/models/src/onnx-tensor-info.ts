import { create } from '@bufbuild/protobuf';
import { TensorProto_DataType as DataType, type ValueInfoProto, ValueInfoProtoSchema } from 'onnx-buf';

/** Declares an input or output of an ONNX graph: a tensor of any shape. */
export function tensorInfo(name: string, elemType: DataType = DataType.FLOAT): ValueInfoProto {
  return create(ValueInfoProtoSchema, { name, type: { value: { case: 'tensorType', value: { elemType } } } });
}
