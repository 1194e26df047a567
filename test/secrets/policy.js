// Which inputs of each export are public. Every other slot, and the message, is taken as a secret.

const PUBLIC = ['secret', 'extra', 'point', 'signature', 'message'];

/** An export that is missing here fails the gate, as does one that no scenario calls. */
export const PUBLIC_SLOTS = {
  public_key: [],
  shared_secret: ['point'],
  sign: [],
  signer_new: [],
  signer_sign: [],
  verify: PUBLIC,
  verify_batch: PUBLIC,

  point_encode: [],
  point_add: [],
  point_negate: [],
  point_multiply: [],
  point_multiply_base: [],
  point_decode: PUBLIC,
  point_check: PUBLIC,
  point_multiply_vartime: PUBLIC,
  point_multi_scalar_vartime: PUBLIC,

  curve4q_public_key: [],
  curve4q_shared_secret: ['point'],
};

/** These read no slot, and the package calls each of them only once. */
export const WITHOUT_INPUT = ['io_buffer', 'multiply_add', 'point_base', 'point_zero', 'point_order'];

/** Modules whose documentation says that they are not for secrets. */
export const PUBLIC_MODULES = ['lab'];
