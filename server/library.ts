// The whole of `lockstride`, for Node. Whatever is here must be kept in every later release.
export { connect } from "./library/connect.ts";
export { createGame, type Game, type GameOptions } from "./library/game.ts";
export { loadPack, type PackOptions } from "./library/pack.ts";
export { startServer, type RoomSummary, type Server, type ServerOptions } from "./library/server.ts";

export type { ChatLine, Connection, ConnectionStatus, ConnectOptions, Frame } from "../host/library/connection.ts";
export type { Command, Player } from "../host/library/controls.ts";
export type { Plugin, PluginFailure, PluginRoom } from "../host/library/plugin.ts";
export type { Pack, Snapshot } from "../host/library/views.ts";
export type { Problem } from "../host/pack/errors.ts";
export type { EntityId, Intent, PlayerId } from "../host/simulation/commands.ts";
export type { EventKind, GameEvent } from "../host/simulation/events.ts";
export type { EntityView, LocationView, PlayerView } from "../host/simulation/snapshot.ts";
