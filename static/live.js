// The libraries of live play. They are fetched only when a player invites or joins.
import { SimplePool } from "nostr-tools/pool";
import { finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { renderSVG } from "uqr";

globalThis.nostr = {
  SimplePool, finalizeEvent, generateSecretKey, getPublicKey, bytesToHex, hexToBytes,
  nip44: { decrypt, encrypt, getConversationKey },
  qrCode: renderSVG,
};
