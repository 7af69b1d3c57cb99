"""The loop and its four parts: Planner, Executor, Tool Handler and Memory. Plain Python, no Django."""
