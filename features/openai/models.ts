export const MODEL = 'sayso';

const model = { id: MODEL, object: 'model', created: 0, owned_by: 'sayso' };

export const listModels = async (): Promise<Response> => Response.json({ object: 'list', data: [model] });
export const readModel = async (): Promise<Response> => Response.json(model);
