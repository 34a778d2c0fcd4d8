// What wasm-bindgen makes of src/play/worker.rs.

export default function load(): Promise<unknown>;

export function mergeDays(kept: string, fresh: string): string;

export class Player {
  constructor(language: string, wording: string);
  openCalendar(json: string, today: string): void;
  answer(name: string, body: string): string;
}
