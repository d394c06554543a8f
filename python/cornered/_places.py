"""From whatever a user has to a board or a graph. No graph library is imported."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _native
from ._arena import Arena, Board, Graph, NamedGraph
from ._edge_views import owner_of, sage_edges
from ._graph_files import GraphFormat, decode_graph, read_graph
from ._options import refuse_type

Place: TypeAlias = Any
"""A Board, a Graph, a graph of networkx, SageMath or igraph, a list of edges, a path, graph6 as a
string or bytes, or a name such as "petersen"."""


def _from_igraph(graph: Any) -> Graph:
    has_names = "name" in graph.vs.attributes()
    vertices = graph.vs["name"] if has_names else range(graph.vcount())
    if len(set(vertices)) < len(vertices):
        raise ValueError("two vertices of this igraph graph have the same name")
    edges = ((vertices[e.source], vertices[e.target], e.attributes()) for e in graph.es)
    return Graph(edges, vertices, directed=graph.is_directed())


def _from_string(text: str) -> Arena:
    readings: dict[str, Arena] = {}
    faults = []
    try:
        readings["a name"] = NamedGraph(text, _native.count_vertices({"name": text}))
    except ValueError as error:
        faults.append(f"As a name: {error}.")
    try:
        readings["graph6"] = decode_graph(text.encode())
    except ValueError as error:
        faults.append(f"As graph6: {error}.")
    shown = repr(text if len(text) < 200 else text[:200] + "...")
    kinds = [*readings, "a file"] if os.path.exists(text) else [*readings]
    if len(kinds) > 1:
        raise ValueError(
            f"{shown} is both {' and '.join(kinds)}; give a file as a Path, and graph6 as bytes"
        )
    if not kinds:
        raise ValueError(f"{shown} is no file, named graph or graph6 code. {' '.join(faults)}")
    return readings[kinds[0]] if readings else read_graph(text)


def _from_edges(items: Iterable[Any]) -> Graph:
    edges = [
        list(edge) if isinstance(edge, Iterable) and not isinstance(edge, str | bytes) else edge
        for edge in items
    ]
    # Three rows of a matrix would otherwise pass for three weighted edges.
    if len(edges) >= 3 and all(
        isinstance(row, list) and len(row) == len(edges) and all(x in (0, 1) for x in row)
        for row in edges
    ):
        raise ValueError("this looks like an adjacency matrix; give its edges, or a Graph of them")
    return Graph(edges)


def as_arena(place: Place) -> Arena:
    """Convert a Place."""
    if isinstance(place, Arena):
        return place
    if isinstance(place, str):
        return _from_string(place)
    if isinstance(place, bytes):
        return decode_graph(place)
    if isinstance(place, os.PathLike):
        return read_graph(place)
    if hasattr(place, "edge_iterator") and hasattr(place, "vertex_iterator"):
        edges = sage_edges(place, place.edge_iterator(labels=True))
        return Graph(edges, place.vertex_iterator(), directed=place.is_directed())
    if hasattr(place, "vcount") and hasattr(place, "es"):
        return _from_igraph(place)
    if hasattr(place, "nodes") and hasattr(place, "is_directed"):
        return Graph(place.edges(data=True), place.nodes, directed=place.is_directed())
    if owner_of(place) is not None:
        return Graph(place)
    if isinstance(place, Mapping) or not isinstance(place, Iterable):
        refuse_type(place, "the place", "a board, a graph, a list of edges, a string or a path")
    return _from_edges(place)


def as_graph(place: Place) -> Graph:
    """Convert a Place that lists its edges."""
    arena = as_arena(place)
    if isinstance(arena, Board | NamedGraph):
        raise TypeError("this needs a graph given by its edges, not a board or a name")
    return arena


def write_graph(graph: Place, format: GraphFormat) -> str:
    """Return the text of a file, with labels and weights where the format has room for them."""
    return _native.write_graph(as_graph(graph)._record(weighted=True), format)
