"""Checks certificates as the system does. A download's OpenSSL would look in the wrong place."""

import ssl

import truststore


def system_trust() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # so that SSL_CERT_FILE counts on every system
    return context
