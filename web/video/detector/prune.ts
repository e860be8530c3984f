// A .tflite file is a FlatBuffer: tables and vectors that refer to each other by offsets from where the offset stands.

/** The numbers of the schema's fields. */
const subgraphsOfModel = 2;
const outputsOfSubgraph = 2;
const operatorsOfSubgraph = 3;
const inputsOfOperator = 1;
const outputsOfOperator = 2;

/** A copy of a model that gives only some of its outputs, and runs only the operators that those need. */
export function withOutputs(model: Uint8Array, kept: readonly number[]): Uint8Array {
  const bytes = model.slice();
  const view = new DataView(bytes.buffer);
  const read = (at: number) => view.getInt32(at, true);
  const follow = (at: number) => at + read(at);
  /** Where each element stands of a vector that is a table's field. */
  const slots = (table: number, field: number) => {
    const vector = follow(table + view.getUint16(table - read(table) + 4 + 2 * field, true));
    return Array.from({ length: read(vector) }, (_, index) => vector + 4 + 4 * index);
  };
  const shorten = (vector: number[], values: number[]) => {
    for (const [index, value] of [values.length, ...values].entries()) {
      view.setInt32((vector[0] as number) + 4 * (index - 1), value, true);
    }
  };

  const graph = follow(slots(follow(0), subgraphsOfModel)[0] as number);
  const [outputSlots, operatorSlots] = [slots(graph, outputsOfSubgraph), slots(graph, operatorsOfSubgraph)];
  const outputs = kept.map((index) => read(outputSlots[index] as number));
  const needed = new Set(outputs);
  const operators: number[] = [];
  for (const operator of operatorSlots.map(follow).reverse()) {
    if (slots(operator, outputsOfOperator).some((slot) => needed.has(read(slot)))) {
      operators.unshift(operator);
      for (const slot of slots(operator, inputsOfOperator)) {
        needed.add(read(slot));
      }
    }
  }
  shorten(outputSlots, outputs);
  shorten(
    operatorSlots,
    operators.map((operator, index) => operator - (operatorSlots[index] as number)),
  );
  return bytes;
}
