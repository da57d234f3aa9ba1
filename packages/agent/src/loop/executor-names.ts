import { type Task, taskHeaderSchema } from '#protocol/task';

const BUILT_IN: Task['executor'][] = ['model', 'direct', 'none'];
const HANDED_IN = taskHeaderSchema.shape.executor.unwrap().options.filter((name) => !BUILT_IN.includes(name));
const STEP_RECORD = new RegExp(`^(?:${HANDED_IN.join('|')})_[a-z]+$`);

/** A direct task falls back on the model when code does not understand the request. */
export const runsOnModel = ({ executor }: Task): boolean => executor === 'model' || executor === 'direct';

/** An executor records its own steps as receipts of tools named `EXECUTOR_KIND`, which no model may call. */
export const isStepRecord = (tool: string): boolean => STEP_RECORD.test(tool);
