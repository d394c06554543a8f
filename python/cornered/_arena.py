"""Where a game is played: a board or a graph, with the user's names for its vertices."""

import operator
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from . import _native
from ._edge_views import unpack_view
from ._options import Record, listed, refuse_type
from ._pictures import Drawable, refuse_view

Vertex: TypeAlias = Any
"""A square's name on a board, and on a graph whatever the graph calls it."""
Surface: TypeAlias = Literal["plane", "cylinder", "torus", "mobius", "klein"]


@dataclass(frozen=True, init=False)
class Board(Drawable):
    """A chess board, square unless `columns` is given. Its squares are "a1", "b1" and so on."""

    rows: int
    columns: int
    surface: Surface

    def __init__(self, rows: int, columns: int | None = None, surface: Surface = "plane") -> None:
        if rows is None:
            refuse_type(rows, "rows", "a whole number")
        sides = {"rows": rows, "columns": rows if columns is None else columns}
        _native.count_vertices({**sides, "surface": surface})
        for name, side in sides.items():
            object.__setattr__(self, name, operator.index(side))
        object.__setattr__(self, "surface", surface)

    def _record(self, weighted: bool = False) -> Record:
        return {"rows": self.rows, "columns": self.columns, "surface": self.surface}

    def _order(self) -> int:
        return self.rows * self.columns

    def _name(self, vertex: int) -> Vertex:
        return _native.vertex_name(self._record(), vertex)

    def _number(self, name: Vertex) -> int:
        return _native.find_vertex(self._record(), name)

    def _draw(self, how: Record, limits: Record) -> str | None:
        refuse_view(how, "a board")
        return _native.draw_arena(self._record(), how, limits)


class Graph(Drawable):
    """A graph whose vertices are any hashable values.

    An edge is `(u, v)`, `(u, v, weight)` or `(u, v, {"weight": weight})`. `vertices` gives their
    order, and those with no edge. Loops and repeated edges make no difference to a game. Unless
    `directed` says otherwise, the edges of a digraph of networkx or SageMath are arcs, and those of
    a plain list are not. `name` affects no game; a graph read from graph6 has the text after it.
    """

    def __init__(
        self,
        edges: Iterable[Iterable[Any]] = (),
        vertices: Iterable[Hashable] = (),
        *,
        directed: bool | None = None,
        name: str = "",
    ) -> None:
        self.name = name
        self._numbers: dict[Vertex, int] = {}
        edges, are_arcs = unpack_view(edges)
        self._directed = are_arcs if directed is None else directed
        self._edges: list[tuple[int, int]] = []
        self._weights: list[Any] = []
        for vertex in vertices:
            self._add_vertex(vertex)
        for edge in listed(edges, "edges"):
            self._add_edge(listed(edge, "an edge"))
        self._vertices = tuple(self._numbers)

    @property
    def vertices(self) -> list[Vertex]:
        """In the order in which a file without labels numbers them."""
        return list(self._vertices)

    @property
    def edges(self) -> list[tuple[Vertex, Vertex]]:
        """Without their weights."""
        return [(self._vertices[tail], self._vertices[head]) for tail, head in self._edges]

    @property
    def weights(self) -> list[float]:
        """One for each edge."""
        return [1.0 if weight is None else weight for weight in self._weights]

    @property
    def directed(self) -> bool:
        """Whether the edges are arcs."""
        return self._directed

    def __repr__(self) -> str:
        kind = "arcs" if self._directed else "edges"
        return f"<Graph with {len(self._vertices)} vertices and {len(self._edges)} {kind}>"

    def _add_vertex(self, vertex: Vertex) -> int:
        try:
            return self._numbers.setdefault(vertex, len(self._numbers))
        except TypeError:
            refuse_type(vertex, "a vertex", "hashable")

    def _add_edge(self, parts: list[Any]) -> None:
        if len(parts) not in (2, 3):
            raise ValueError(f"an edge is two vertices and perhaps a weight, not {parts!r}")
        self._edges.append((self._add_vertex(parts[0]), self._add_vertex(parts[1])))
        weight = parts[2] if len(parts) == 3 else None
        self._weights.append(weight.get("weight") if isinstance(weight, Mapping) else weight)

    def _has_weights(self) -> bool:
        return any(weight is not None for weight in self._weights)

    def _labels(self) -> list[str]:
        for spell in (str, repr):
            labels = [spell(vertex) for vertex in self._vertices]
            if labels == [str(number) for number in range(len(labels))]:
                break
            if len(set(labels)) == len(labels):
                return [label.encode(errors="backslashreplace").decode() for label in labels]
        return []

    def _record(self, weighted: bool = False) -> Record:
        # Only a budget looks at weights, so no other game may fail because of them.
        return {
            "vertex_count": len(self._vertices),
            "edges": self._edges,
            "directed": self._directed,
            "weights": self.weights if weighted and self._has_weights() else [],
            "labels": self._labels(),
        }

    def _order(self) -> int:
        return len(self._vertices)

    def _name(self, vertex: int) -> Vertex:
        return self._vertices[vertex]

    def _number(self, name: Vertex) -> int:
        if name not in self._numbers:
            raise ValueError(f"this graph has no vertex {name!r}")
        return self._numbers[name]

    def _draw(self, how: Record, limits: Record) -> str | None:
        refuse_view(how, "a graph")
        return _native.draw_arena(self._record(), how, limits)


@dataclass(frozen=True)
class NamedGraph:
    """Such as "petersen" or "gp:25,7", whose vertices count from 0."""

    name: str
    order: int

    def _record(self, weighted: bool = False) -> Record:
        return {"name": self.name}

    def _order(self) -> int:
        return self.order

    def _name(self, vertex: int) -> Vertex:
        return vertex

    def _number(self, name: Vertex) -> int:
        if not 0 <= operator.index(name) < self.order:
            raise ValueError(f"this graph has the vertices 0 to {self.order - 1}, and no {name!r}")
        return operator.index(name)


Arena: TypeAlias = Board | Graph | NamedGraph


def names_of(arena: Arena, vertices: Iterable[int]) -> list[Vertex]:
    """Name each vertex. A cop who has left the game is on None."""
    return [None if vertex == _native.gone else arena._name(vertex) for vertex in vertices]


def numbers_of(arena: Arena, names: object, what: str) -> list[int]:
    """Find each vertex of the argument `what`."""
    return [arena._number(name) for name in listed(names, what)]
