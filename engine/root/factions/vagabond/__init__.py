"""The Vagabond (V1 to V44), his further characters and his double (VX1 to VX30)."""
