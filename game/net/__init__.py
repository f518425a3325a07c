"""Play over the network. Only link, server and discovery touch a socket, and they load on first use."""
