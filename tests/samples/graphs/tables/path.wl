Graph[{1 <-> 2, 2 \[UndirectedEdge] 3,
 UndirectedEdge[3, 4]}]
