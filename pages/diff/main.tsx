import { render } from 'preact';
import { address, followAddress } from '../shared/address.js';
import { elementOf } from '../shared/parts.js';
import { data, showTable } from './data.js';
import { Plot } from './plot.js';
import { Table } from './table.js';
import { Trends } from './trends.js';

const plot = document.getElementById('plot');
if (plot) render(data.axis ? <Trends /> : <Plot />, plot);
render(<Table />, elementOf('explorer'));

// Every link on this page leads to rows of the table.
followAddress(showTable);
if (address.value.entry) showTable();
