import { expose } from "comlink";
import { readMotion } from "./read.ts";

expose(readMotion);
