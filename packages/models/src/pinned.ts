/**
 * The commit of each default model that Sayso was tested with, so that a change on the hub cannot change an installation.
 * A model that is not listed comes from its main branch.
 */
export const PINNED_REVISIONS: Record<string, string> = {
  'HuggingFaceTB/SmolLM3-3B': 'fcdab600285a1a9288ed2b08a38e2499bb9cca79',
  'HuggingFaceTB/SmolLM2-135M-Instruct': '12fd25f77366fa6b3b4b768ec3050bf629380bac',
  'ibm-granite/granite-embedding-107m-multilingual': 'd6cffd338414d6a1c1f5decfad5fec62eebc90d5',
  'Xenova/all-MiniLM-L6-v2': '751bff37182d3f1213fa05d7196b954e230abad9',
  'openai/whisper-tiny': '169d4a4341b33bc18d8881c4b69c2e104e1cc0af',
  'openai/whisper-base': 'e37978b90ca9030d5170a5c07aadb050351a65bb',
  'openai/whisper-small': '973afd24965f72e36ca33b3055d56a652f456b4d',
  'rhasspy/piper-voices': '787e2bde51f316fdd6727dbe37b765f37c766413',
};
