"""The HTTP API, the web page, the MCP server and charts."""
