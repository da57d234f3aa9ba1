import { type PanelFeature, phrase } from '#ui/index.ts';

export const calculate: PanelFeature = {
  suggestions: [{ topic: phrase('Units'), text: phrase('Convert 12 miles to kilometers') }],
  tools: {
    calculate: phrase('Calculate'),
    convert_units: phrase('Convert units'),
  },
};
