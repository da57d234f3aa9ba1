import type { SampleData } from '#test/sample-data';

export default {
  requests: ['remind me every Monday at 9am to water the ferns', 'every day at 7am read my shopping list'],
  checks: [['reminders and routines', ['reminders'], /^(?=.*water the ferns)(?=.*list_read)/s]],
} satisfies SampleData;
