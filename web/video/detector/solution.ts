// The part of MediaPipe's Embind module that is used here. The package declares only its wrapper, pose.js, which
// needs a document and so cannot run in a worker.

export interface Vector<Item> {
  push_back(item: Item): void;
  get(index: number): Item | undefined;
  delete(): void;
}

export interface GraphOption {
  calculatorType: string;
  calculatorName: string;
  calculatorIndex: number;
  fieldName: string;
  valueNumber: number;
  valueBoolean: boolean;
  valueString: string;
}

interface Packets {
  pushTexture2d(packet: { stream: string; timestamp: number; glName: number; width: number; height: number }): void;
  delete(): void;
}

interface Listener {
  /** One serialised message for each stream asked for; none where the stream gave nothing. */
  onResults(messages: Vector<Uint8Array>): void;
}

export interface Solution {
  loadGraph(graph: ArrayBuffer): void;
  overrideFile(path: string, bytes: ArrayBuffer): void;
  changeOptions(options: Vector<GraphOption>): void;
  attachMultiListener(streams: Vector<string>, listener: Listener): void;
  /** Runs the graph, and has called the listener by the time it returns. */
  send(packets: Packets): void;
}

export interface SolutionModule {
  GL: { registerContext(gl: WebGL2RenderingContext, attributes: object): number; makeContextCurrent(id: number): void };
  SolutionWasm: new () => Solution;
  StringList: new () => Vector<string>;
  GraphOptionChangeRequestList: new () => Vector<GraphOption>;
  PacketDataList: new () => Packets;
  PacketListener: { implement(listener: Listener): Listener };
  createTexture(): number;
  bindTexture2d(name: number): void;
}

export type CreateSolutionModule = (settings: {
  wasmBinary: ArrayBuffer;
  canvas: OffscreenCanvas;
  print(line: string): void;
  printErr(line: string): void;
}) => Promise<SolutionModule>;
