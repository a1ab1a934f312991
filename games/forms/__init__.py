"""What browsers send, checked."""
