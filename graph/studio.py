"""What `langgraph dev` serves. It brings its own checkpointer, and refuses a graph that has one."""

from caiwen.graph.build import STEP_LIMIT, build

graph = build().compile(name="caiwen").with_config(recursion_limit=STEP_LIMIT)
