import { isInput } from "../room/input-queue.ts";
import { CommandError } from "../simulation/commands.ts";
import { Allowance } from "./allowance.ts";
import type { Clock } from "./clock.ts";
import type { ClientMessage, FromClient } from "./protocol.ts";

const MAX_UNACKNOWLEDGED_COMMANDS = 4096;
const MAX_QUEUED_MESSAGES = 256;
/** The share of the room's rate that a client uses. The rest is for pongs, and for messages that arrive in a clump. */
const RATE_SHARE = 0.75;
const BURST_SHARE = 0.5;
const RETRY_MS = 20;
const CONGESTED_COMMANDS = 8;
/** No room comes to this epoch, so a command of it is counted and never applied. */
const VOID_EPOCH = 2 ** 32 - 1;

interface Line {
  readonly write: (message: ClientMessage) => void;
  readonly allowance?: Allowance;
}

/** What a client has yet to send. It keeps within the room's rate, and keeps each command until the room has it. */
export class Outbox {
  /** The number of the next command. */
  nextSequence = 0;
  private commands: FromClient<"command">[] = [];
  private sentCommands = 0;
  private others: ClientMessage[] = [];
  private bulk?: Iterator<ClientMessage, undefined>;
  private line?: Line;
  private cancelRetry?: () => void;

  constructor(private readonly clock: Clock) {}

  get unacknowledged(): number {
    return this.commands.length;
  }

  /** Whether commands are being given faster than they can be sent. */
  get congested(): boolean {
    const { length } = this.commands;
    return length - this.sentCommands >= CONGESTED_COMMANDS || length >= MAX_UNACKNOWLEDGED_COMMANDS / 2;
  }

  /** Starts on a new connection, with the commands that the room lacks. A rate of zero is no limit. */
  open(write: Line["write"], messagesPerSecond: number, receivedSequence: number): void {
    const [rate, burst] = [messagesPerSecond * RATE_SHARE, Math.max(1, messagesPerSecond * BURST_SHARE)];
    this.line = { write, allowance: rate > 0 ? new Allowance(this.clock, rate, burst) : undefined };
    this.nextSequence = Math.max(this.nextSequence, receivedSequence);
    this.acknowledge(receivedSequence);
    this.withdrawInputs();
    this.sentCommands = 0;
    this.flush();
  }

  /** For a new seat, which knows nothing of the old one's commands. */
  restart(): void {
    this.commands = [];
    this.nextSequence = 0;
  }

  /** Only commands outlive their connection. */
  shut(): void {
    this.cancelRetry?.();
    this.line = this.bulk = this.cancelRetry = undefined;
    this.others = [];
  }

  acknowledge(receivedSequence: number): void {
    const left = this.commands.filter(({ sequence }) => sequence >= receivedSequence);
    this.sentCommands = Math.max(0, this.sentCommands - (this.commands.length - left.length));
    this.commands = left;
  }

  /** `make` is given the command's number. */
  command(make: (sequence: number) => FromClient<"command">): void {
    if (this.commands.length >= MAX_UNACKNOWLEDGED_COMMANDS) {
      throw new CommandError(`at most ${MAX_UNACKNOWLEDGED_COMMANDS} commands can wait for the room`);
    }
    this.commands.push(make(this.nextSequence));
    this.nextSequence++;
    this.flush();
    // With no limit there is no network either, and no ping will come to acknowledge it.
    if (this.line && !this.line.allowance) this.acknowledge(this.nextSequence);
  }

  send(message: ClientMessage): void {
    if (!this.line || (message.type === "chat" && this.others.length >= MAX_QUEUED_MESSAGES)) return;
    this.others.push(message);
    this.flush();
  }

  /** Sends these when there is nothing else to send, in place of any earlier ones. */
  stream(messages: Iterator<ClientMessage, undefined>): void {
    if (this.line) this.bulk = messages;
    this.flush();
  }

  /** An input is stale by the next connection. One that a later command's number depends on is sent as void. */
  private withdrawInputs(): void {
    const withdrawn = this.commands.splice(this.commands.findLastIndex((command) => !isInput(command)) + 1);
    this.nextSequence -= withdrawn.length;
    this.commands = this.commands.map((command) => (isInput(command) ? { ...command, epoch: VOID_EPOCH } : command));
  }

  private flush(): void {
    while (this.line && (this.others.length > 0 || this.sentCommands < this.commands.length || this.bulk)) {
      if (this.line.allowance?.take() === false) return this.retryLater();
      const message = this.next();
      if (message) this.line.write(message);
    }
  }

  private next(): ClientMessage | undefined {
    if (this.others.length > 0) return this.others.shift();
    if (this.sentCommands < this.commands.length) return this.commands[this.sentCommands++];
    const message = this.bulk?.next().value;
    if (!message) this.bulk = undefined;
    return message;
  }

  private retryLater(): void {
    this.cancelRetry ??= this.clock.after(RETRY_MS, () => {
      this.cancelRetry = undefined;
      this.flush();
    });
  }
}
