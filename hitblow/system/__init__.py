"""What differs from one computer to the next: folders, ports, certificates and processes."""
