/** In the order that they happen. Nothing before `commit` outlasts a failure, and each later stage can be repeated. */
export type Stage = "write" | "install" | "build" | "test" | "commit" | "publish" | "latest" | "deprecate" | "tag";

/** Called as a stage begins on a file or a package. */
export type OnProgress = (progress: { stage: Stage; subject: string }) => void;
