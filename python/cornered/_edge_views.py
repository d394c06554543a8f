"""The edges of other libraries' graphs, which know more than the tuples that they yield."""

from collections.abc import Iterable
from typing import Any


def sage_edges(graph: Any, edges: Iterable[Any]) -> Iterable[Any]:
    """Drop the labels of a SageMath graph's edges, unless it says that they are weights."""
    is_weighted = hasattr(graph, "weighted") and graph.weighted()
    return edges if is_weighted else (edge[:2] for edge in edges)


def _networkx_edges(view: Any) -> Any:
    if not hasattr(view, "_viewer"):
        return view.data()
    # Asking again leaves out a multigraph's keys, and brings the weights if no data was chosen.
    data = True if view._data is False else view._data
    return view._viewer.data(data, view._default, view._nbunch)


def owner_of(edges: Any) -> Any:
    """Return the graph that this is a view of, or None. Neither library has a public way."""
    owner = getattr(getattr(edges, "_viewer", edges), "_graph", None)
    return owner if hasattr(owner, "is_directed") else None


def unpack_view(edges: Any) -> tuple[Iterable[Any], bool]:
    """Return the edges with nothing but a weight after their ends, and whether they are arcs."""
    owner = owner_of(edges)
    if owner is None:
        return edges, False
    if hasattr(edges, "_ignore_direction"):
        return sage_edges(owner, edges), owner.is_directed() and not edges._ignore_direction
    return _networkx_edges(edges), owner.is_directed()
