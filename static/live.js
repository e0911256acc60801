// Keys and ciphers for the relay client, and QR codes. They are fetched only when a player needs a relay.
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { renderSVG } from "uqr";

globalThis.nostr = {
  finalizeEvent, generateSecretKey, getPublicKey, verifyEvent, bytesToHex, hexToBytes,
  nip44: { decrypt, encrypt, getConversationKey },
  qrCode: renderSVG,
};
