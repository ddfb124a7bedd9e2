"""Start-up, and every patch of Streamlit or asyncio. Each patch has a test that fails when they change."""

from workbench.server.startup import serve

__all__ = ["serve"]
