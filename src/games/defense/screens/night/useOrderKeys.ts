import { dequal } from 'dequal/lite';
import { useEffect } from 'react';
import { ORDERS } from '../../content/night/service';
import { usePlayfield } from '../../playfieldStore';
import { useControlName } from '../keyNames';

/** Keeps the keys in the street's bubbles the same as those on the dishes' buttons. */
export function useOrderKeys(): void {
  const orderKeys = ORDERS.map(useControlName());
  useEffect(() => {
    if (!dequal(orderKeys, usePlayfield.getState().orderKeys)) usePlayfield.setState({ orderKeys });
  });
}
